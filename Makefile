PYTHON ?= python3
BIN := .venv/bin
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
export PYTHONPATH := game

NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
ASSET_TOOLS := $(subst /,.,$(basename $(wildcard tools/art/bake*.py tools/art/*/bake*.py tools/audio/make_*.py)))
APT_INSTALL := $(SUDO) apt-get update && $(SUDO) apt-get install -y

.PHONY: play web test test-quick test-assets test-engines lint bench assets chromium firefox webkit

play: .venv/installed
	$(BIN)/python main.py

web: .venv/installed
	$(BIN)/python main.py web

test: lint .venv/dev chromium
	$(BIN)/pytest --numprocesses 2 --dist worksteal --ignore tests/tools

test-quick: lint .venv/dev
	$(BIN)/pytest --numprocesses 2 --dist worksteal --ignore tests/tools --ignore tests/hosts/browser

test-assets: .venv/dev
	$(BIN)/pytest --numprocesses 2 tests/tools

test-engines: .venv/dev chromium firefox webkit
	$(BIN)/pytest tests/hosts/browser/engines.py

lint: .venv/lint .venv/dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run lint

bench: .venv/dev chromium
	$(BIN)/python -m benchmarks $(ARGS)

assets: .venv/dev
	@set -ex; for tool in $(ASSET_TOOLS); do $(BIN)/python -m $$tool; done

chromium:
	@test -n "$$CHROMIUM" || command -v chromium >/dev/null \
		|| ($(APT_INSTALL) chromium) \
		|| (echo "Install Chromium, or set CHROMIUM to a Chrome or Chromium program."; false)

firefox:
	@command -v firefox-esr >/dev/null || ($(APT_INSTALL) firefox-esr) \
		|| (echo "This needs firefox-esr, as Debian packages it."; false)

webkit:
	@(command -v WebKitWebDriver && command -v Xvfb) >/dev/null \
		|| ($(APT_INSTALL) webkit2gtk-driver xvfb) \
		|| (echo "This needs webkit2gtk-driver and xvfb, as Debian packages them."; false)

# A .venv is made afresh if its Python is gone or too old, and is never left half made.
.venv/installed: requirements.txt
	@$(BIN)/python $(NEW_ENOUGH) || $(PYTHON) $(NEW_ENOUGH) || ( \
		echo "The game needs Python 3.11 or later, but $(PYTHON) is: $$($(PYTHON) --version 2>&1)"; \
		echo "Install one from https://python.org, then name it: make PYTHON=python3.13"; false)
	@$(BIN)/python $(NEW_ENOUGH) || $(PYTHON) -m venv --clear .venv || (rm -rf .venv; false)
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt
	touch $@

.venv/dev .venv/lint: .venv/%: requirements-%.txt .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check -r $<
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci
