# Each target sets up what it needs in .venv. Choose the interpreter with: make run PYTHON=python3.12
PYTHON ?= python3
BIN := .venv/bin
FAST := .venv/fast
OUT := outputs/latest

# Container images often set this. Each of the hundreds of Pythons that the tests start would then compile airwar anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run fast test lint types layers lint-js pytest wheel browser examples compiled notebook format

# Replaces the results of the last `make run`. With no standard input, `view` asks no question.
run: .venv/.installed
	@rm -f $(OUT)/report.html $(OUT)/view.html
	$(BIN)/airwar run --out $(OUT) --force
	@$(BIN)/airwar report $(OUT) --force
	@$(BIN)/airwar view $(OUT) --force </dev/null >/dev/null
	@echo "Open these in a browser:"
	@echo "  the report:     $(CURDIR)/$(OUT)/report.html"
	@echo "  the moving map: $(CURDIR)/$(OUT)/view.html"

# A copy with the engine compiled, in an environment of its own, so that the other targets still see edits.
fast: $(FAST)/.installed
	@$(FAST)/bin/airwar --version
	@echo "The fast one is $(CURDIR)/$(FAST)/bin/airwar"
	@echo "To call it as airwar in this shell: . $(FAST)/bin/activate"
	@echo "It is a copy: after an edit, run make fast again. make run and make test use the plain one."

test: lint types layers lint-js pytest

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

types: .venv/.installed-dev
	$(BIN)/mypy

layers: .venv/.installed-dev
	$(BIN)/lint-imports

lint-js:
	@if command -v npm >/dev/null; then \
		npm ci && npm run -s lint; \
	elif [ -n "$$CI" ]; then \
		echo "npm is not installed, and CI must lint the JavaScript." >&2; exit 1; \
	else \
		echo "Skipped the JavaScript lint: npm is not installed."; \
	fi

pytest: .venv/.installed-dev
	$(BIN)/pytest -n 2 --dist worksteal -rs -m "not browser and not examples"

# The pages, and whole turns of each game, in Chromium. It takes minutes, so it is left out of `make test`.
browser: .venv/.installed-dev
	$(BIN)/pytest -n 2 -rs -m browser

# This too: the manual's examples, each command in a Python of its own.
examples: .venv/.installed-dev
	$(BIN)/pytest -n 2 --dist worksteal -rs -m examples tests/test_docs.py

# This too: installing it as a user would.
wheel: .venv/.installed-dev
	.ci/check-wheel $(BIN)/python

# This too.
compiled: .venv/.installed $(FAST)/.installed
	.ci/check-compiled "$(CURDIR)/$(BIN)" "$(CURDIR)/$(FAST)/bin"

# This too. It runs a copy, so that the example stays free of outputs.
notebook: .venv/.installed-dev
	@mkdir -p outputs/notebook && cp examples/tour.ipynb outputs/notebook/
	PATH="$(CURDIR)/$(BIN):$$PATH" jupyter execute --inplace --timeout 600 outputs/notebook/tour.ipynb

format: .venv/.installed-dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "airwar needs Python 3.11 or later. Name one with PYTHON=.")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(FAST)/.installed: pyproject.toml hatch_build.py $(shell find airwar scenarios -type f ! -name '*.pyc' ! -name '* *') | $(BIN)/pip
	$(BIN)/python -m venv $(FAST)
	@echo "Compiling the engine, which takes a few minutes and needs a C compiler."
	HATCH_BUILD_HOOKS_ENABLE=1 $(FAST)/bin/python -m pip install --quiet --disable-pip-version-check .
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.installed
