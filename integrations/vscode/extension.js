// Starts `gate lsp`, which does all the work. VS Code loads this only in a trusted workspace.
const fs = require("node:fs");
const path = require("node:path");
const spawn = require("cross-spawn");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const which = require("which");

let client;

/** The folder, and those above it in its repository. */
function foldersUpToRoot(start) {
  const folders = [start];
  for (let folder = start; !fs.existsSync(path.join(folder, ".git")); folders.push(folder)) {
    if (folder === path.dirname(folder)) return [start];
    folder = path.dirname(folder);
  }
  return folders;
}

/** A project may be in a subfolder. Files outside the workspace are not covered by its trust. */
function foldersOfOpenFiles() {
  const uris = vscode.workspace.textDocuments.map((document) => document.uri);
  const inside = uris.filter((uri) => uri.scheme === "file" && vscode.workspace.getWorkspaceFolder(uri));
  return inside.map((uri) => path.dirname(uri.fsPath));
}

function findGate(folders) {
  const chosen = vscode.workspace.getConfiguration("gate").get("path");
  const homes = [...folders, ...foldersOfOpenFiles()].flatMap(foldersUpToRoot);
  const own = homes.map((folder) => path.join(folder, "node_modules", ".bin", "gate"));
  const wanted = chosen ? [...folders.map((folder) => path.resolve(folder, chosen)), chosen] : [...own, "gate"];
  return wanted.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
}

async function start(outputChannel) {
  const folders = (vscode.workspace.workspaceFolders ?? []).map((folder) => folder.uri.fsPath);
  const gate = findGate(folders);
  if (!gate) {
    vscode.window.showWarningMessage('gate was not found. Install it or set "gate.path", then run "gate: Restart".');
    return;
  }
  outputChannel.info(`Starting ${gate}`);
  const documentSelector = [{ scheme: "file", pattern: "**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,css,scss}" }];
  client = new LanguageClient("gate", async () => spawn(gate, ["lsp"], { cwd: folders[0] }), {
    documentSelector,
    outputChannel,
  });
  await client.start();
}

async function deactivate() {
  const running = client;
  client = undefined;
  if (running?.isRunning()) await running.stop();
}

function activate(context) {
  const outputChannel = vscode.window.createOutputChannel("gate", { log: true });
  const restart = () => deactivate().finally(() => start(outputChannel));
  context.subscriptions.push(
    outputChannel,
    vscode.commands.registerCommand("gate.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("gate.path") && restart()),
  );
  return start(outputChannel);
}

module.exports = { activate, deactivate };
