PYTHON ?= python3
PORT ?= 8000
DATA ?= .data
SOAK ?= 10000
BIN := .venv/bin

.PHONY: run install test test-install bench faults calibrate openapi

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
