"""Shows that a commit would reach gate. The user's other hooks may do anything, so none of their commands is run."""

import os
import re
import shutil
import tempfile
from pathlib import Path

from gate.cli._setup.calls import find_call
from gate.cli._setup.lines import own_program_in, path_line_in
from gate.cli._setup.script import opening_of
from gate.cli._setup.steps import Proof, Reach, read
from gate.core.process import output_of
from gate.vcs.git import Repository

_HUSKY_STUB = re.compile(r"""#!.*\n\. "(\$\(dirname (-- )?"\$0"\)|\$\{0%/\*\})/h"\s*""")


def prove_script(repository: Repository, hook: Path, file: Path) -> Proof:
    """git runs `hook`, which is `file` or husky's stub for it. Both are copied, and the copy is run."""
    if problem := why_git_skips(hook):
        return Proof(Reach.NO, problem)
    if hook != file and not _HUSKY_STUB.fullmatch(read(hook)):
        return Proof(Reach.NO, f"another tool has replaced husky's {hook}. Run `npx husky`")
    script = read(file)
    with tempfile.TemporaryDirectory(dir=repository.state_dir) as folder:
        copy = Path(folder, file.name)
        helpers = file.with_name("_")
        if helpers.is_dir():
            shutil.copytree(helpers, copy.with_name("_"))
        start = copy if hook == file else copy.parent / "_" / hook.name
        return _rehearse(repository, script, opening_of(script), copy, start)


def prove_command(repository: Repository, script: str) -> Proof:
    """For the command that a hook manager is set to run."""
    with tempfile.TemporaryDirectory(dir=repository.state_dir) as folder:
        copy = Path(folder, "command")
        return _rehearse(repository, script, "#!/bin/sh\n", copy, copy)


def why_git_skips(hook: Path) -> str:
    if not hook.is_file():
        return f"git looks for {hook}, which does not exist"
    return "" if os.access(hook, os.X_OK) else f"git skips {hook} until it is made executable with `chmod +x`"


def _rehearse(repository: Repository, script: str, opening: str, copy: Path, start: Path) -> Proof:
    """Runs what is left of a script without its other commands, with `gate run --help` for `gate run`."""
    call = find_call(script)
    if call is None:
        return Proof(Reach.NO, "the hook does not run gate")
    if call.is_conditional:
        return Proof(Reach.UNKNOWN, "the hook runs gate only under a condition of its own")
    path_line, own_program = path_line_in(script), own_program_in(script)
    if not own_program and (not call.program or re.search(r"[$`]", call.program)):
        return Proof(Reach.UNKNOWN, "the hook starts gate through other commands, which were not run")
    lines = [opening.removesuffix("\n"), path_line, f"{own_program or call.program} run --help\n"]
    copy.write_bytes("\n".join(lines).encode("utf-8", "surrogateescape"))
    copy.chmod(0o755)
    # Like git, a shell takes a file with no `#!` line for a script.
    said = output_of(["sh", "-c", '"$0"', start], repository.root, repository.child_environment()).decode(
        "utf-8", "replace"
    )
    if "Usage: gate run" in said:
        return Proof(Reach.YES)
    cause = said.replace(str(copy), "the hook").strip().partition("\n")[0] or "the hook ended early, as with HUSKY=0"
    # The user's own lines may set PATH first.
    return Proof(Reach.NO if path_line or not said else Reach.UNKNOWN, f"gate did not start: {cause}")
