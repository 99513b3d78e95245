"""Lets the hook find its programs from an editor, or while their environment is not active."""

import os
import shutil
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

from gate.core.process import output_of
from gate.vcs.git import Repository


def link_programs(repository: Repository, *, needs_node: bool) -> None:
    """The folder is last on the hook's PATH."""
    gate = shutil.which("gate", path=sysconfig.get_path("scripts")) or shutil.which(sys.argv[0])
    if gate and Path(gate).stem.lower() == "gate":
        _link(repository.state_dir / "bin" / Path(gate).name.lower(), Path(gate))
    if needs_node and sys.platform != "win32":
        # A version manager's `node` may last only as long as its shell.
        node = os.fsdecode(output_of(["node", "--print", "process.execPath"], repository.root, os.environ)).strip()
        if os.path.isfile(node):
            _link(repository.state_dir / "bin" / "node", Path(node))


def _link(link: Path, program: Path) -> None:
    with suppress(OSError):
        target = program.resolve()
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        if sys.platform == "win32":
            # A link needs a privilege there, and gate.exe holds the full path of its Python.
            shutil.copy(target, link)
        else:
            link.symlink_to(target)
