.PHONY: plugin-test eval

# Linux only. Claude Code is fetched first, and then run where loopback is the only network.
plugin-test: $(VENV)/installed
	$(BIN)/python -c 'from tests.support.claude_code import executable; executable()'
	PLUGIN_TEST=1 unshare --map-root-user --net sh -c \
	  'ip link set lo up && exec $(BIN)/pytest tests/integrations/test_claude_code.py'

# Needs a key, and spends tokens.
eval: $(VENV)/installed
	$(BIN)/python -m tests.benchmarks.score_model $(if $(MODEL),--model $(MODEL))
