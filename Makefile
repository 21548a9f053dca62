PYTHON ?= python3
BIN := .venv/bin
WEB := src/fourinarow/web
KERNEL := $(wildcard src/fourinarow/kernel/*.py src/fourinarow/kernel/*/*.py tools/compile_kernel/*.py)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
UV_INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode -c constraints.txt

# The tests start Python hundreds of times.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run quick test test-slow test-thorough lint format kernel messages wheels

run: .venv/installed  ## Set up, then open the game. ARGS go to `fourinarow serve`.
	$(BIN)/fourinarow serve $(ARGS)

quick: .venv/installed-dev kernel  ## The logic of both languages: no browser and no server.
	$(BIN)/pytest -n 2 --dist loadgroup -p no:schemathesis -m 'not slow and not integration' \
		--ignore tests/browsers --ignore tests/deploy --ignore tests/wheels $(ARGS)

test: .venv/installed-dev kernel  ## Every subject, with the quick tests.
	$(BIN)/python -m tools.chromium
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

test-slow: .venv/installed-extras .venv-kaggle/installed node_modules/.package-lock.json kernel  ## The heavy extras, fuzzing and other browsers.
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tools.other_browsers
	$(BIN)/python -m tools.hosting_programs
	$(BIN)/pytest -n 3 --dist worksteal -m 'slow and not thorough' -rfEs $(ARGS)

test-thorough: .venv/installed-extras kernel  ## Every wheel, the whole tour in every language, and the longest outages.
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tools.other_platforms
	$(BIN)/pytest -n 3 --dist worksteal -m thorough -rfEs $(ARGS)

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	$(BIN)/python -m tools.generate_types --check
	$(BIN)/python -m tools.translations
	npx biome ci --error-on-warnings
	npx tsc --checkJs -p tsconfig.json
	npx tsc --checkJs -p tsconfig.workers.json
	npx depcruise --config tools/lint/dependency-cruiser.config.js $(WEB)/js
	npx eslint --config tools/lint/eslint.config.js $(WEB)/js
	npx stylelint --config tools/lint/stylelint.config.js '$(WEB)/**/*.css'

format: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format --quiet
	npx biome check --write

messages: .venv/installed-dev  ## Gather the words for players into the template and each language's catalogue.
	$(BIN)/python -m tools.messages
	$(BIN)/python -m tools.translations --update

wheels: .venv/installed-dev  ## A wheel for every platform, and the sdist, in dist/.
	$(BIN)/python -m tools.wheels dist

kernel: src/fourinarow/lib/kernel.wasm  ## Compile the kernel again after an edit.

src/fourinarow/lib/kernel.wasm: $(KERNEL) | .venv/installed-dev
	$(BIN)/python -m tools.compile_kernel src/fourinarow/kernel src/fourinarow/lib

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/installed: pyproject.toml constraints.txt $(KERNEL) | $(BIN)/python
	@echo "Installing the game and compiling its engine. This takes about a minute."
	$(INSTALL) -e .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) uv
	$(UV_INSTALL) -e '.[dev]'
	@touch $@ .venv/installed

# PettingZoo's own Connect Four, which ours is compared with, needs pygame.
.venv/installed-extras: .venv/installed-dev
	$(UV_INSTALL) -r pyproject.toml --all-extras pygame-ce
	@touch $@

# Kaggle's package brings 150 others, so it has an environment of its own.
.venv-kaggle/installed: | .venv/installed-dev
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv-kaggle
	$(BIN)/uv pip install --quiet --python .venv-kaggle kaggle-environments==1.33.2
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
