.PHONY: tailwind-defaults library-defaults

# Rewrites Tailwind's default themes from the versions that fixtures/tailwind pins.
tailwind-defaults: $(VENV)/installed
	$(BIN)/python -m tests.support.tailwind

# Rewrites the default themes of MUI, Mantine, Chakra and Ant Design from the versions that fixtures/libraries pins.
library-defaults: $(VENV)/installed
	$(BIN)/python -m tests.support.library_themes
