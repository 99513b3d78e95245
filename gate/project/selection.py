"""Which files are audited, and on what evidence the others are left out."""

import posixpath
import re
from collections.abc import Iterable, Iterator

from gate.core.config import Config
from gate.core.globs import matches
from gate.core.left_out import Reason
from gate.project.generated import has_generated_comment
from gate.project.git_attributes import Attributes, Marking
from gate.project.project import Project, memoized

SCRIPTS = (".tsx", ".jsx", ".ts", ".js", ".mjs", ".cjs", ".mts", ".cts")
STYLESHEETS = (".css", ".scss")
_SOURCES = SCRIPTS + STYLESHEETS

# The word before a file's extension.
_FILE_KINDS = {
    **dict.fromkeys(("test", "spec", "cy", "e2e", "e2e-spec", "test-d"), Reason.TEST),
    **dict.fromkeys(("stories", "story"), Reason.STORY),
    **dict.fromkeys(("gen", "generated", "min"), Reason.GENERATED_NAME),
    "d": Reason.DECLARATIONS,
}
# Tools reserve these names, so they count at any depth.
_RESERVED_FOLDERS = {
    **dict.fromkeys(("node_modules", "bower_components", ".yarn"), Reason.VENDORED),
    **dict.fromkeys(("__tests__", "__mocks__", "__fixtures__", "__snapshots__"), Reason.TEST),
    **dict.fromkeys(("__stories__", ".storybook"), Reason.STORY),
    **dict.fromkeys(("__generated__", ".next"), Reason.OUTPUT),
    ".gate": Reason.STUB,
}
# Anywhere but at a package's root, these are fine names for a route or a feature.
_ROOT_FOLDERS = {
    **_RESERVED_FOLDERS,
    **dict.fromkeys(("dist", "build", "out", "coverage", "generated", "storybook-static", "public"), Reason.OUTPUT),
    **dict.fromkeys(("vendor", "vendored", "third_party", "third-party"), Reason.VENDORED),
    **dict.fromkeys(("test", "tests", "e2e", "cypress", "playwright"), Reason.TEST),
    "stories": Reason.STORY,
}
# With a manifest of its own, such a folder is an app, like the `admin/` beside it.
_POSSIBLE_APPS = ("vendor", "public")


class Selection:
    """Judges by path alone, since a commit asks about every file. `is_generated` looks inside one."""

    def __init__(self, project: Project) -> None:
        self._config = project.config
        self._roots = {"", *_package_roots(project)}
        self._attributes = Attributes(project)
        self._named_files = _named_files(project.config)
        self._named_folders = {name for pattern in project.config.include for name in pattern.split("/")}
        self._by_folder: dict[str, Reason | None] = {"": None}

    def audited(self, paths: Iterable[str]) -> list[str]:
        return [path for path in paths if path.endswith(_SOURCES) and self.reason(path) is None]

    def reason(self, path: str) -> Reason | None:
        """Why a script or a stylesheet is left out."""
        config = self._config
        if config.exclude and matches(config.exclude, path):
            return Reason.EXCLUDED
        if config.include and not matches(config.include, path):
            return Reason.NOT_INCLUDED
        if path in self._named_files:
            return None
        folder, _, name = path.rpartition("/")
        return _by_file_name(name) or self._of_folder(folder) or self._marked(path)

    def _of_folder(self, folder: str) -> Reason | None:
        if folder not in self._by_folder:
            parent, _, name = folder.rpartition("/")
            is_kept = name in self._named_folders or (name in _POSSIBLE_APPS and folder in self._roots)
            own = None if is_kept else (_ROOT_FOLDERS if parent in self._roots else _RESERVED_FOLDERS).get(name)
            self._by_folder[folder] = self._of_folder(parent) or own
        return self._by_folder[folder]

    def _marked(self, path: str) -> Reason | None:
        for marking in self._attributes.of(path):
            if not self._is_brought_back(marking):
                return marking.reason
        return None

    def _is_brought_back(self, marking: Marking) -> bool:
        whole_folder = re.search(r"([^/*]+)(?:/\*+)+$", marking.pattern)
        return whole_folder is not None and whole_folder[1] in self._named_folders


def is_audited(project: Project, path: str) -> bool:
    """Unless `is_generated`."""
    return bool(project.remember("selection", lambda: Selection(project)).audited([path]))


def is_generated(config: Config, path: str, text: str) -> bool:
    return has_generated_comment(text) and path not in _named_files(config)


def conventional_reasons(path_in_package: str) -> Iterator[Reason]:
    """What the names in a path say of it, whatever the settings are."""
    *folders, name = path_in_package.split("/")
    by_folder = ((_RESERVED_FOLDERS if depth else _ROOT_FOLDERS).get(folder) for depth, folder in enumerate(folders))
    return filter(None, (_by_file_name(name), *by_folder))


def _by_file_name(name: str) -> Reason | None:
    words = name.rsplit(".", 2)
    return _FILE_KINDS.get(words[1]) if len(words) == 3 else None


def _named_files(config: Config) -> set[str]:
    return {pattern.removeprefix("./").removeprefix("/").replace("\\", "") for pattern in config.include}


@memoized
def _package_roots(project: Project) -> list[str]:
    return [posixpath.dirname(path) for path in project.paths_ending("package.json", "project.json")]
