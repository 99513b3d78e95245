.PHONY: rules picture

rules: $(VENV)/installed
	$(BIN)/gate rules --format markdown > docs/rules.md

picture: $(VENV)/installed
	$(BIN)/python -m tests.support.picture > docs/blocked-commit.svg
