PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
FIREFOX_PLAYWRIGHT := 1.63.0
FOR_FIREFOX := $(VENV)/playwright-$(FIREFOX_PLAYWRIGHT)
SHOP = $(if $(CATALOG),"$(CATALOG)")

# Without bytecode, each process that a test starts would compile the whole project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-redis test-firefox lint install

run: $(INSTALLED)
	@exec $(BIN)/whichone serve $(SHOP)

# One more process than a small machine has cores, since many tests wait on a server.
test: $(INSTALLED)
	$(BIN)/pytest -q -n 3 --dist worksteal

# These mostly wait on Redis's own timers.
test-redis: $(INSTALLED)
	$(BIN)/pytest -q -n 3 --maxschedchunk 1 -m topology tests/bot/faults tests/bot/store

test-firefox: $(INSTALLED) $(FOR_FIREFOX)
	PYTHONPATH=$(FOR_FIREFOX) TEST_BROWSER=firefox $(BIN)/pytest -q tests/bot/channels/web/test_embed.py

# The Playwright in constraints.txt sends a BiDi command that Firefox ESR 153 does not know.
$(FOR_FIREFOX): | $(INSTALLED)
	$(BIN)/pip install --quiet --target $@ playwright==$(FIREFOX_PLAYWRIGHT)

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
