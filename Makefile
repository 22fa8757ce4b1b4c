PYTHON ?= python3
NEWEST ?= python3.15
PORT ?= 8000
DATA ?= .data
SOAK ?= 10000
BIN := .venv/bin

.PHONY: run install test test-install test-oldest test-newest bench faults calibrate openapi

run: .venv/installed
	exec $(BIN)/wordprint serve --demo --port $(PORT) --data "$(DATA)"

install: .venv/installed

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

# Installs from a wheel and from the last commit into new environments, which takes minutes.
test-install: .venv/installed-dev
	$(BIN)/pytest -m install

# The tests again, in an environment of their own: with each dependency at its lower bound, or on another Python.
test-oldest:
	$(PYTHON) -m venv --clear .venv-oldest
	sed -n '/^dependencies/,/^]/s/^ *"\([^>]*\)>=\([^,"]*\).*/\1==\2/p' pyproject.toml > .venv-oldest/bounds.txt
	.venv-oldest/bin/pip install --quiet --editable ".[demo,dev]" --requirement .venv-oldest/bounds.txt
	.venv-oldest/bin/pytest $(ARGS)

test-newest:
	$(NEWEST) -m venv --clear .venv-newest
	.venv-newest/bin/pip install --quiet --editable ".[demo,dev]"
	.venv-newest/bin/pytest $(ARGS)

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks.speed $(ARGS)

faults: .venv/installed-dev
	$(BIN)/python -m benchmarks.faults $(ARGS)
	$(BIN)/python -m benchmarks.soak --jobs $(SOAK)

calibrate: .venv/installed-dev
	$(BIN)/python -m benchmarks.calibrate $(ARGS)

openapi: .venv/installed
	$(BIN)/python -m service.openapi > openapi.yaml

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Wordprint needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[demo]"
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[demo,dev]"
	@touch $@ .venv/installed
