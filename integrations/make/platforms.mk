.PHONY: npm-test system-test wine-test

SYSTEM_TESTS := tests/platforms/check_system.py tests/core/test_locks.py tests/engine/audit/test_workers.py \
  tests/lsp/test_server.py

# Installs gate with npm, pnpm, Yarn and bun, and makes its environment with pip and with uv.
npm-test: $(VENV)/installed
	test -d .cache/uv || $(BIN)/pip install --quiet --target .cache/uv uv
	$(BIN)/pytest tests/integrations/check_npm.py

# What differs between systems, on this one.
system-test: $(VENV)/installed
	$(BIN)/pytest $(SYSTEM_TESTS)

# The same on Windows' Python and Node. Needs Linux on x86-64, with wine and micromamba.
wine-test: $(VENV)/installed
	$(BIN)/python -m tests.platforms.wine $(SYSTEM_TESTS)
