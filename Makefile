PYTHON ?= python3
BIN := .venv/bin
BUNDLES := src/observatory_widgets/_views/static/*.js
# Exporting and lowering use one core, so test files run side by side with a thread each.
PYTEST := OMP_NUM_THREADS=1 pytest -rfEs -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder
# A progress bar shows only if a call is slow, and would count as a cell's output.
NBVAL := TQDM_DISABLE=1 $(PYTEST) --nbval --nbval-current-env
PRETRAINED := tests/end_to_end/test_pretrained.py tests/diagnosis/test_distilbert.py tests/browser/test_tutorial.py
FLOWS := tests/repair/test_goals.py tests/troubleshoot/test_repro.py tests/troubleshoot/test_failures.py \
	tests/diagnosis/costs/test_findings.py tests/browser/test_hosts.py \
	tests/observatory/gate/test_random_damage.py tests/observatory/gate/test_scripts.py \
	tests/observatory/test_float_reference.py tests/backends/test_helper_flows.py

CORE := $(addprefix tests/,runtime delegation storage core/test_pte_diff.py core/test_upstream.py diagnosis/test_runtime.py \
	$(addprefix stages/test_,record.py opening.py pte.py lost_quantizers.py) \
	$(addprefix numerics/test_,accuracy_table.py layer_table.py runtime_layer_table.py))
BACKENDS := .venv-backends
QNN_LIBRARIES := $(CURDIR)/$(BACKENDS)/qnn/lib/x86_64-linux-clang

.PHONY: demo lab test lint test-js test-python test-flows test-pretrained test-backends test-oldest test-newest docs browser

demo: .venv/.demo
	$(BIN)/python -m examples.demo

lab: .venv/.demo
	$(BIN)/jupyter lab notebooks/01_first_look.ipynb

docs: .venv/.dev
	NO_MKDOCS_2_WARNING=1 $(BIN)/mkdocs build --strict

test: lint test-js test-python

lint: .venv/.dev js/node_modules docs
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
	PATH="$(CURDIR)/$(BIN):$$PATH" $(PYTEST) tests $(addprefix --ignore=,$(PRETRAINED) $(FLOWS))

# These take small models through every quantization flow and every kind of notebook. They need Firefox.
test-flows: .venv/.dev browser
	PATH="$(CURDIR)/$(BIN):$$PATH" $(PYTEST) $(FLOWS)

# These lower ResNet-50 and DistilBERT many times, which takes as long as all the other tests.
test-pretrained: .venv/.dev browser
	PATH="$(CURDIR)/$(BIN):$$PATH" $(NBVAL) $(PRETRAINED) notebooks \
		--ignore=notebooks/08_backends.ipynb

# Qualcomm's backend downloads an SDK unless QNN_SDK_ROOT is set, and CI stops OpenVINO's telemetry.
test-backends: $(BACKENDS)/.ready browser
	PATH="$(CURDIR)/$(BACKENDS)/bin:$$PATH" QNN_SDK_ROOT="$(CURDIR)/$(BACKENDS)/qnn" CI=true \
	LD_LIBRARY_PATH="$(QNN_LIBRARIES)" \
	$(NBVAL) --no-skips notebooks/08_backends.ipynb tests/backends

test-oldest: .venv-oldest/.ready
	PATH="$(CURDIR)/.venv-oldest/bin:$$PATH" $(PYTEST) $(CORE)

test-newest: .venv-newest/.ready
	PATH="$(CURDIR)/.venv-newest/bin:$$PATH" $(PYTEST) $(CORE)

browser: .venv/.dev
	@command -v chromium > /dev/null || $(BIN)/playwright install chromium

.venv/.demo .venv/.dev: pyproject.toml constraints.txt
	[ -x $(BIN)/pip ] || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -c constraints.txt torch
	$(BIN)/pip install --quiet -c constraints.txt -e ".[$(subst .,,$(@F))]"
	touch $@

$(BACKENDS)/.ready: pyproject.toml tests/backends/requirements.txt tests/backends/requirements-bare.txt
	$(PYTHON) -m venv --clear $(BACKENDS)
	$(BACKENDS)/bin/pip install --quiet -c constraints.txt torch
	$(BACKENDS)/bin/pip install --quiet -c constraints.txt -r tests/backends/requirements.txt
	$(BACKENDS)/bin/pip install --quiet --no-deps -r tests/backends/requirements-bare.txt -e .
	mkdir -p "$(dir $(QNN_LIBRARIES))"
	ln -s "$(CURDIR)"/$(BACKENDS)/lib/python*/site-packages/onnxruntime_qnn "$(QNN_LIBRARIES)"
	touch $@

.venv-oldest/.ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv --clear $(@D)
	sed 's/^executorch==.*/executorch==1.4.1/' constraints.txt > $(@D)/constraints.txt
	$(@D)/bin/pip install --quiet -c constraints.txt torch
	$(@D)/bin/pip install --quiet -c $(@D)/constraints.txt -e . hypothesis pytest pytest-xdist transformers
	touch $@

# This torch is a CUDA build of several gigabytes.
.venv-newest/.ready: pyproject.toml tests/requirements-newest.txt
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet -r tests/requirements-newest.txt -e . hypothesis pytest pytest-xdist transformers
	touch $@

js/node_modules: js/package-lock.json
	cd js && npm ci --no-audit --no-fund
	touch $@
