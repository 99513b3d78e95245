"""Runs git through GitPython. Its object layer is stale inside hooks, so only the command runner is used."""

import os
import threading
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from gate.core.errors import GateError, Unreadable


class GitFailed(GateError):
    """A git command exited with an error."""


class NotFetched(GateError):
    """A partial clone lacks a file's content, and git could not fetch it. To go on would be to compare with nothing."""


def _command_runner(folder: Path) -> Any:
    try:
        import git
    except ImportError:
        raise GateError("git was not found. Install it, or put it on PATH.") from None
    return git.Git(folder)


class Repository:
    """The repository that holds a folder. Commands run at its root and see the index that is being committed."""

    def __init__(self, folder: Path) -> None:
        self._git = _command_runner(folder)
        self._environment = {"GIT_OPTIONAL_LOCKS": "0", "GIT_LITERAL_PATHSPECS": "1"}
        # A hook may be given these relative to its working folder.
        for name in ("GIT_DIR", "GIT_WORK_TREE"):
            if os.environ.get(name):
                self._environment[name] = os.path.abspath(os.environ[name])
        try:
            paths = self.lines("rev-parse", "--show-toplevel", "--absolute-git-dir", "--git-common-dir")
        except GitFailed as error:
            if "not a git repository" in str(error):
                raise GateError(f"{folder} is not in a git repository. Run gate in one, or run `git init`.") from None
            raise
        self.root, self.git_dir, self.common_dir = (Path(folder, path).resolve() for path in paths)
        self._git = _command_runner(self.root)
        self._blob_reader: Any = None
        self._blob_lock = threading.Lock()

    def __reduce__(self) -> tuple[type["Repository"], tuple[Path]]:
        return Repository, (self.root,)

    @property
    def state_dir(self) -> Path:
        """Where gate keeps what belongs to this clone. It may not exist yet."""
        return self.common_dir / "gate"

    def run(self, *arguments: str, env: dict[str, str] | None = None) -> bytes:
        status, output, errors = self._git.execute(
            ["git", *arguments],
            env=self._environment | (env or {}),
            with_extended_output=True,
            with_exceptions=False,
            stdout_as_string=False,
            strip_newline_in_stdout=False,
        )
        if status:
            raise GitFailed(f"`git {arguments[0]}` failed: {errors.strip()}")
        return bytes(output)

    def lines(self, *arguments: str) -> list[str]:
        return os.fsdecode(self.run(*arguments)).split("\n")[:-1]

    def records(self, *arguments: str) -> list[str]:
        """The output of a command that was given `-z`. A name that is not UTF-8 could be neither stored nor shown."""
        return self.run(*arguments).decode("utf-8", "replace").split("\0")[:-1]

    def commit_id(self, ref: str) -> str | None:
        try:
            return self.lines("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")[0]
        except GitFailed:
            return None

    @cached_property
    def is_shallow(self) -> bool:
        return self.lines("rev-parse", "--is-shallow-repository") == ["true"]

    def blob(self, blob_id: str) -> bytes:
        with self._blob_lock:
            if self._blob_reader is None:
                from subprocess import PIPE

                self._blob_reader = self._git.execute(
                    ["git", "cat-file", "--batch"], env=self._environment, istream=PIPE, as_process=True
                )
            process = self._blob_reader.proc
            # A broken pipe, which Windows reports as another error.
            with suppress(OSError):
                process.stdin.write(f"{blob_id}\n".encode())
                process.stdin.flush()
            header = process.stdout.readline().split()
            if len(header) == 3:
                return bytes(process.stdout.read(int(header[2]) + 1)[:-1])
            # After a failed fetch git either answers "missing" or exits.
            self.close()
        if self._is_partial:
            raise NotFetched(
                "This partial clone lacks files that gate must read, and git could not fetch them. "
                "Check that `git fetch` reaches the remote, then run gate again."
            )
        raise Unreadable("its content is not in this clone")

    @cached_property
    def _is_partial(self) -> bool:
        names = self.lines("config", "--list", "--name-only")
        return any(name.endswith(".promisor") or name == "extensions.partialclone" for name in names)

    def close(self) -> None:
        """Stop the blob reader. The next read starts another, which a forked process needs."""
        reader, self._blob_reader = self._blob_reader, None
        if reader is not None:
            reader.proc.kill()
            reader.proc.communicate()

    def child_environment(self) -> dict[str, str]:
        """The environment for any other program. Git's own variables would let it corrupt the commit being made."""
        local = set(self.lines("rev-parse", "--local-env-vars"))
        return {name: value for name, value in os.environ.items() if name not in local}
