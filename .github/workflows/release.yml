name: Release

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  wheels:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write # to attach the files
    env:
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Build the wheels and the sdist
        run: make wheels
      - name: Check that the tag names the package's version
        run: test "$TAG" = "v$(.venv/bin/hatchling version)"
      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release upload "$TAG" dist/* --clobber --repo "$GITHUB_REPOSITORY"
