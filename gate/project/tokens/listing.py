"""Finds files by name, with one pass over the snapshot for all the kinds that can hold tokens."""

from gate.project.memo import keys as reads
from gate.project.project import Project

CONFIG_NAMES = tuple(f"tailwind.config.{ending}" for ending in ("js", "cjs", "mjs", "ts", "cts", "mts"))
_FEW = (".css", ".scss", ".json", ".tokens", *CONFIG_NAMES)


def files_named(project: Project, endings: tuple[str, ...]) -> list[str]:
    """Like `Project.paths_ending`, for several names or extensions."""

    def search() -> list[str]:
        project.reads.update(map(reads.listing, endings))
        files = project.snapshot.files
        is_few = all(ending.endswith(_FEW) for ending in endings)
        paths = project.remember("few files", lambda: [it for it in files if it.endswith(_FEW)]) if is_few else files
        suffixes = tuple(ending if ending.startswith(".") else f"/{ending}" for ending in endings)
        found = [path for path in paths if path.endswith(suffixes)] + [name for name in endings if name in files]
        return sorted({path for path in found if "node_modules/" not in path})

    return project.remember(("files named", endings), search)
