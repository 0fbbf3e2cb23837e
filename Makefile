PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed
NOTEBOOKS ?= $(wildcard book/chapters/*.ipynb book/reference/*.ipynb)

# Without this, Python cannot make an environment in an accented folder under an ASCII locale.
export PYTHONUTF8 := 1

PYTEST := PYTHONWARNDEFAULTENCODING=1 $(BIN)/python -m pytest -n 2

.PHONY: book test test-browser numbers serve lab refresh pdf bench lint editor stills

book: $(READY)
	$(BIN)/python -m chancegames build _build/html

test: $(READY)
	$(PYTEST)

test-browser: $(READY)
	$(PYTEST) tests/browser

numbers: $(READY)
	$(PYTEST) tests/book book/chapters book/reference

serve: book
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory _build/html

lab: $(READY)
	$(BIN)/python -m jupyterlab book/chapters

refresh: $(READY)
	$(BIN)/python -m chancepress.notebooks.refresh $(NOTEBOOKS)

pdf: $(READY)
	$(BIN)/python -m chancegames pdf _build/pdf

bench: $(READY)
	$(BIN)/python tests/benchmarks

lint: $(READY)
	$(BIN)/python -m ruff check .
	$(BIN)/python -m ruff format --check --exclude '*.ipynb' .
	$(BIN)/python -m ruff format --check --line-length 79 $(NOTEBOOKS)
	$(BIN)/python -m mypy

stills: $(READY)
	PYTHONPATH=tests $(BIN)/python -m support.stills

editor:
	cd .ci/editor && npm install --silent --no-package-lock && node bundle.js

$(READY): requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@
