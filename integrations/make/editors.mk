.PHONY: vsix editors-test

VSIX := integrations/vscode/dist/gate.vsix
EDITORS := .cache/editors

vsix: $(VSIX)

$(VSIX): $(addprefix integrations/vscode/,extension.js package.json package-lock.json)
	cd integrations/vscode && npm ci --ignore-scripts --no-audit --no-fund && npm run package

$(EDITORS)/installed:
	micromamba create --quiet --yes --prefix $(CURDIR)/$(EDITORS) --override-channels --channel conda-forge \
	  nvim=0.12 code-server=4.114
	touch $@

# Neovim, and the extension in code-server. It needs micromamba and Chromium, and leaves screenshots in .cache/.
editors-test: $(VENV)/installed $(VSIX) $(EDITORS)/installed
	$(BIN)/pytest tests/lsp/check_editors.py
