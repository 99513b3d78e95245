.PHONY: api-clients

# `make test` runs one generator. This runs them all, and needs Java 11 or later for openapi-generator.
api-clients: $(VENV)/installed
	$(BIN)/pip install --quiet openapi-generator-cli==7.26.0
	ALL_API_CLIENTS=1 $(BIN)/pytest tests/audits/api/test_generated.py
