PYTHON ?= python3
BIN := .venv/bin
ENV := .venv/installed
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: demo test test-all bench export docs

demo: $(ENV)
	$(BIN)/survtime demo

test: $(ENV)
	$(BIN)/python tools/check.py

test-all: $(ENV)
	$(BIN)/python tools/check.py --flag slow

# One notebook at a time, so that each timing has the machine to itself. The pages keep their new figures.
bench: $(ENV)
	$(BIN)/pip install --quiet -e '.[bench]'
	$(BIN)/nbdev-test --path nbs/benchmarks --flags bench --n-workers 0 --cell-timeout 0 --save
	$(BIN)/nbdev-clean

export: $(ENV)
	$(BIN)/ruff format
	$(BIN)/nbdev-clean
	$(BIN)/nbdev-export

# Needs Quarto on PATH.
docs: $(ENV)
	$(BIN)/nbdev-docs
	$(BIN)/nbdev-readme

$(ENV): settings.ini pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -e '.[pycox,dev]'
	touch $@
