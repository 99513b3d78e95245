.PHONY: fixes-test

fixes-test: $(VENV)/installed
	$(BIN)/pytest --capture=no tests/engine/fixes/check_in_browser.py
