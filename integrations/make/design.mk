.PHONY: tailwind-defaults

# Rewrites Tailwind's default themes from the versions that fixtures/tailwind pins.
tailwind-defaults: $(VENV)/installed
	$(BIN)/python -m tests.support.tailwind
