.PHONY: older-stubs

# `make test` holds stubs to the current major versions of the main libraries. This does the rest.
older-stubs: $(VENV)/installed
	STUB_VERSIONS="previous oldest others" $(BIN)/pytest --numprocesses auto tests/stubs tests/project/tokens/libraries/test_real_libraries.py
