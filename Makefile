# The pinned NumPy and SciPy have wheels for these versions of Python only.
SUITS := -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))'
PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11; \
	do $$p $(SUITS) 2>/dev/null && break; done; echo $$p)
PORT ?= 8000
BIN := .venv/bin
READY := .venv/ready
PEERS := .venv-peers

.PHONY: serve site pdf test peers lint bench exports pins

serve: $(READY)
	$(BIN)/bits-and-priors serve --port $(PORT)

site: $(READY)
	$(BIN)/bits-and-priors build site

pdf: $(READY)
	$(BIN)/bits-and-priors build site --pdf

test: $(READY)
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -q -n auto

peers: $(PEERS)/ready
	$(PEERS)/bin/pytest -q -m peers tests

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: $(READY)
	$(BIN)/python -m tests.benchmarks $(PARTS)

exports: $(READY)
	$(BIN)/python -m sitebuild.read.snippets.exports

pins: $(READY)
	$(BIN)/uv pip compile -q pyproject.toml --all-extras --universal \
		--python-version 3.11 --no-header --no-annotate -o requirements.txt

$(READY): pyproject.toml requirements.txt
	@$(PYTHON) $(SUITS) 2>/dev/null || \
		{ echo "Install Python 3.11 to 3.14, or name one: make PYTHON=python3.12" >&2; exit 1; }
	@command -v node >/dev/null || \
		{ echo "Install Node 20 or newer, with npm: it typesets the formulas." >&2; exit 1; }
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -c requirements.txt uv
	$(BIN)/uv pip install -q --compile-bytecode --python $(BIN)/python \
		-r requirements.txt -e .
	@touch $@

# PyTorch is large, so it lives apart. pip, unlike uv, follows pip's own
# settings, which is where a machine names its CPU build.
$(PEERS)/ready: $(READY)
	$(PYTHON) -m venv $(PEERS)
	$(BIN)/uv pip install -q --python $(PEERS)/bin/python -r requirements.txt -e .
	$(PEERS)/bin/pip install -q --no-compile torch==2.13.0
	@touch $@
