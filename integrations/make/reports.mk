.PHONY: rules

rules: $(VENV)/installed
	$(BIN)/gate rules --format markdown > docs/rules.md
