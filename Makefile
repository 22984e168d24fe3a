PYTHON ?= python3
BIN := .venv/bin
BUNDLES := src/observatory_widgets/_views/static/*.js
# Exporting and lowering use one core, so test files run side by side with a thread each.
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder
PRETRAINED := tests/test_pretrained.py tests/diagnosis/test_distilbert.py tests/browser/test_tutorial.py

.PHONY: demo lab test lint test-js test-python test-pretrained browser

demo: .venv/.demo
	$(BIN)/python -m examples.demo

lab: .venv/.demo
	$(BIN)/jupyter lab notebooks/01_first_look.ipynb

test: lint test-js test-python

lint: .venv/.dev js/node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd js && npm run --silent lint && npm run --silent typecheck

test-js: js/node_modules
	cd js && npm test
	@before=$$(cksum $(BUNDLES)); (cd js && npm run --silent build); \
	[ "$$before" = "$$(cksum $(BUNDLES))" ] || \
	{ echo "The bundles were out of date and have been rebuilt. Commit them."; exit 1; }

test-python: .venv/.dev js/node_modules browser
	PATH="$(CURDIR)/$(BIN):$$PATH" $(PYTEST) tests $(addprefix --ignore=,$(PRETRAINED))

# These lower ResNet-50 and DistilBERT many times, which takes as long as all the other tests.
test-pretrained: .venv/.dev browser
	PATH="$(CURDIR)/$(BIN):$$PATH" $(PYTEST) --nbval --nbval-current-env $(PRETRAINED) notebooks

browser: .venv/.dev
	@command -v chromium > /dev/null || $(BIN)/playwright install chromium

.venv/.demo .venv/.dev: pyproject.toml constraints.txt
	[ -x $(BIN)/pip ] || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -c constraints.txt torch
	$(BIN)/pip install --quiet -c constraints.txt -e ".[$(subst .,,$(@F))]"
	touch $@

js/node_modules: js/package-lock.json
	cd js && npm ci --no-audit --no-fund
	touch $@
