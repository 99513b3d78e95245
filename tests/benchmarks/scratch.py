"""Copies of a real repository that a benchmark may change."""

import shutil
import subprocess


def git(root, *arguments):
    identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.invalid", "-c", "gc.auto=0"]
    return subprocess.run(["git", *identity, *arguments], cwd=root, check=True, capture_output=True, text=True).stdout


def scratch_copy(source, root, copies=1):
    """Further copies of the text files go in folders of their own, altered so that no cache can share them."""
    paths = [path for path in git(source, "ls-files", "-z").split("\0") if (source / path).is_file()]
    for copy in range(copies):
        for path in paths:
            if path.endswith(("biome.json", ".oxlintrc.json", ".eslintignore")):
                continue
            target = root / (f"copy{copy}" if copy else "") / path
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / path, target)
            if copy and path.endswith((".ts", ".tsx", ".js", ".jsx")):
                with target.open("a") as file:
                    file.write(f"\n// copy {copy}\n")
    git(root, "init", "-q")
    git(root, "add", "-A")
    git(root, "commit", "-qm", "Start")
    git(root, "repack", "-adq")
