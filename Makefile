PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: test lint bench exactness

# The tests start gate hundreds of times, and Python may have been told to keep no bytecode.
test: lint
	$(BIN)/python -m compileall -q gate
	$(BIN)/pytest --numprocesses auto --dist worksteal

lint: $(VENV)/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --platform linux
	$(BIN)/mypy --platform darwin --cache-dir .mypy_cache/darwin
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports --no-logo

bench: $(VENV)/installed
	$(BIN)/python -m tests.benchmarks.speed $(REPO) $(if $(COPIES),--copies $(COPIES)) $(if $(RUNS),--runs $(RUNS)) \
	  $(if $(COMMITS),--commits $(COMMITS))
	$(if $(COPIES),,$(BIN)/python -m tests.benchmarks.editor $(REPO))

exactness: $(VENV)/installed
	$(BIN)/python -m tests.benchmarks.exactness $(REPO) $(if $(EDITS),--edits $(EDITS)) $(if $(SEED),--seed $(SEED))

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

include integrations/make/*.mk
