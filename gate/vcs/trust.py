"""Whether the user lets gate run this clone's code unasked. The mark is in the git directory, so no commit sets it."""

from gate.vcs.git import Repository


def is_trusted(repository: Repository) -> bool:
    return (repository.state_dir / "trusted").is_file()


def trust(repository: Repository) -> None:
    repository.state_dir.mkdir(parents=True, exist_ok=True)
    (repository.state_dir / "trusted").touch()
