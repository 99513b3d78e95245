.PHONY: npm-test

# Installs gate with npm, pnpm, Yarn and bun, and makes its environment with pip and with uv.
npm-test: $(VENV)/installed
	test -d .cache/uv || $(BIN)/pip install --quiet --target .cache/uv uv
	$(BIN)/pytest tests/integrations/check_npm.py
