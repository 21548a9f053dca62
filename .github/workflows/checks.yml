name: Checks

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      # Debian 12 with Node and git. The tests' browsers are Debian's packages.
      image: node:24-bookworm
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0 # The upgrade test takes the last release from the history.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Run the checks, or weekly and by hand the thorough ones
        # Firefox and git refuse to work as root in folders that belong to the runner's user.
        run: |
          export HOME=/root
          git config --global --add safe.directory '*'
          command -v micromamba
          .ci/run ${{ (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch') && '--thorough' || '' }}
