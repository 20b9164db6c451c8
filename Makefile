PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
SHOP = $(if $(CATALOG),"$(CATALOG)")

# Without bytecode, each process that a test starts would compile the whole project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-redis lint install

run: $(INSTALLED)
	@exec $(BIN)/whichone serve $(SHOP)

test: $(INSTALLED)
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal

test-redis: $(INSTALLED)
	$(BIN)/pytest -q -m topology tests/bot/store tests/bot/faults

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Whichone needs Python 3.11 or newer. Name one: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@
