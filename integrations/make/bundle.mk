.PHONY: demo perf-noise

demo: $(VENV)/installed
	@PATH="$(CURDIR)/$(BIN):$$PATH" sh fixtures/demo/run.sh

# Thirty-five loads in Lighthouse, which is too long for `make test`.
perf-noise: $(VENV)/installed
	$(BIN)/pytest --capture=no tests/audits/perf/check_noise.py
