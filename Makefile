PYTHON ?= python3
BIN := .venv/bin
# Workers cannot print, so -s runs the tests in one process.
WORKERS ?= $(if $(filter -s,$(ARGS)),0,auto)
PYTEST = $(BIN)/pytest -n $(WORKERS) --maxprocesses 6 --dist worksteal

.PHONY: run test test-fast lint bots coach bench bench-faults bench-bots bench-coach bench-challenges bench-daily bench-history screenshots fixture messages pins

run: .venv/.installed
	@$(BIN)/liarsdice serve $(ARGS)

test: .venv/.installed-dev
	$(PYTEST) $(ARGS)

test-fast: .venv/.installed-dev
	TEST_DATABASE=sqlite $(PYTEST) -m "not slow" $(ARGS)

# The checks load the settings, which would otherwise touch the real data folder.
lint: export LIARSDICE_DATA_DIR := .venv/lint-data
lint: .venv/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/liarsdice makemigrations --check --dry-run

bots: .venv/.installed
	$(BIN)/python -m training build $(ARGS)

coach: .venv/.installed
	$(BIN)/python -m training fit $(ARGS)

bench: .venv/.installed-dev
	@$(BIN)/python -m benchmarks.load $(ARGS)

bench-faults: .venv/.installed-dev
	$(BIN)/python -m benchmarks.faults $(ARGS)

bench-bots: .venv/.installed
	$(BIN)/python -m benchmarks.bots $(ARGS)

bench-coach: .venv/.installed
	$(BIN)/python -m benchmarks.coach $(ARGS)

bench-challenges: .venv/.installed
	$(BIN)/python -m benchmarks.challenges $(ARGS)

bench-daily: .venv/.installed
	$(BIN)/python -m benchmarks.daily $(ARGS)

bench-history: .venv/.installed-dev
	$(BIN)/python -m benchmarks.history

screenshots: .venv/.installed-dev
	$(BIN)/python -m tests.browser.screenshots $(ARGS)

fixture: .venv/.installed-dev
	$(BIN)/python -m tests.data.fixtures $(ARGS)

# Needs GNU gettext. ARGS="-l de" starts another language.
messages: export LIARSDICE_DATA_DIR := .venv/lint-data
messages: .venv/.installed
	$(BIN)/liarsdice makemessages $(or $(ARGS),--all)
	cd liarsdice_site && ../$(BIN)/python -m django compilemessages

# Needs uv.
pins:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --extra dev -c requirements.txt -o requirements-dev.txt

.venv/.installed: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit("Python 3.11 or later is needed. Try: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -r requirements.txt -e .
	@touch $@

.venv/.installed-dev: .venv/.installed requirements-dev.txt
	$(BIN)/pip install -q -r requirements-dev.txt
	@touch $@
