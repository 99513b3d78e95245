"""Prints the README's picture, as SVG: what a terminal shows when the real hook blocks a real commit."""

import os
import pty
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from html import escape
from pathlib import Path

from tests.support.commits import install_hook
from tests.support.repo import Repo

BEFORE = {
    "package.json": '{"dependencies": {"lucide-react": "1.0.0", "react": "19.0.0", "tailwindcss": "4.1.0"}}\n',
    "src/index.css": '@import "tailwindcss";\n@theme {\n  --color-brand: #1e3a8a;\n}\n',
    "src/ui/icon-button.tsx": """\
export function IconButton({ children, ...props }) {
  return <button type="button" {...props}>{children}</button>;
}
""",
    "src/Toolbar.tsx": """\
import { Trash } from "lucide-react";
import { IconButton } from "./ui/icon-button";

export function Toolbar({ logo, remove }) {
  return (
    <header className="flex gap-4">
      <img src={logo} />
    </header>
  );
}
""",
}
ADDED = """\
      <h1 className="text-[#1e3a8a]">Orders</h1>
      <IconButton onClick={remove}><Trash /></IconButton>
    </header>"""
COLOURS = {"31": "#ff8b8b", "32": "#6ad08c", "33": "#e9bb55", "34": "#7db4ff", "2": "#a3adbb"}
COLUMNS, CELL_WIDTH, LINE_HEIGHT, PADDING = 90, 8.45, 20, 20


def blocked_commit(folder):
    repo = Repo(folder)
    repo.commit(BEFORE)
    install_hook(repo, "#!/bin/sh\nexec gate run --only design,a11y --no-agent\n")
    repo.stage({"src/Toolbar.tsx": BEFORE["src/Toolbar.tsx"].replace("    </header>", ADDED)})
    screen, terminal = pty.openpty()
    with subprocess.Popen(["git", "commit", "-m", "Add a delete button"], cwd=folder, stderr=terminal) as commit:
        os.close(terminal)
        output = b""
        with suppress(OSError):
            while chunk := os.read(screen, 4096):
                output += chunk
    assert commit.returncode == 1, output
    return f'\x1b[2m$\x1b[0m git commit -m "Add a delete button"\n{output.decode()}'


def rows(output):
    """Each row of the screen, as stretches of one style. Long lines wrap as in a terminal."""
    for line in output.splitlines():
        row, column = [], 0
        for codes, painted, bare in re.findall(r"\x1b\[([\d;]+)m(.*?)\x1b\[0m|([^\x1b]+)", line):
            text = painted or bare
            while text:
                if column == COLUMNS:
                    yield row
                    row, column = [], 0
                part, text = text[: COLUMNS - column], text[COLUMNS - column :]
                row.append((codes.split(";"), part))
                column += len(part)
        yield row


def span(codes, text):
    weight = ' font-weight="bold"' * ("1" in codes)
    return f'<tspan fill="{COLOURS.get(codes[-1], "#e5e9ef")}"{weight}>{escape(text)}</tspan>'


def svg(output):
    lines = [
        f'<text x="{PADDING}" y="{PADDING + 14 + number * LINE_HEIGHT}" xml:space="preserve">'
        f"{''.join(span(*stretch) for stretch in row)}</text>"
        for number, row in enumerate(rows(output))
    ]
    width, height = round(COLUMNS * CELL_WIDTH) + 2 * PADDING, len(lines) * LINE_HEIGHT + 2 * PADDING
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        'role="img" font-size="14" font-family="Menlo, Consolas, DejaVu Sans Mono, monospace">'
    )
    background = '<rect width="100%" height="100%" rx="8" fill="#14181e"/>'
    return "\n".join([opening, "<title>gate blocks a commit</title>", background, *lines, "</svg>"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        os.environ.clear()
        os.environ.update(PATH=path, HOME=home, EMAIL="picture@example.invalid", GIT_CONFIG_NOSYSTEM="1")
        print(svg(blocked_commit(Path(home, "app"))))
