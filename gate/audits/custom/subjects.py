"""What a team's rule can ask to be shown, besides a rendered `Element` and the whole `SourceFile`."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from gate.audits.design.extract.class_strings import ClassString, ClassStrings
from gate.audits.design.extract.styles import Styling
from gate.project.modules.resolve import resolve
from gate.project.selection import SCRIPTS
from gate.project.source_file import SourceFile
from gate.project.tokens.theme import Theme
from gate.syntax.css.classes import ClassName
from gate.syntax.lower import facts as ir

_GLOBAL_OBJECTS = ("window", "globalThis", "self")
# A local variable with one of these names is something else, such as `const confirm = useConfirm()`.
_GLOBALS = ("alert", "confirm", "prompt", "fetch", "open", "close", "print", "location", "history", "console", "Date")


class Import(NamedTuple):
    """An `import`, an `export ... from`, a `require()` or an `import()`, other than of types alone."""

    file: SourceFile
    module: str
    # The exports that it takes; "*" for all of them.
    names: frozenset[str]
    start: int
    end: int

    @property
    def path(self) -> str | None:
        """The project's own file that it names."""
        return resolve(self.file.project, self.file.path, self.module)

    @classmethod
    def find(cls, file: SourceFile) -> Iterable[Self]:
        from gate.syntax.tree.imports import read_loads

        return [cls(file, it.specifier, it.names, it.start, it.end) for it in read_loads(file.text, file.path)]


class Call(NamedTuple):
    """A call of a function, or a `new`."""

    file: SourceFile
    # As written, such as "console.log".
    name: str
    start: int
    end: int

    @property
    def names(self) -> set[str]:
        """Also what it is called where it comes from: `window.alert` is `alert`, and `React.memo` is `memo`."""
        root, _, rest = self.name.partition(".")
        if root in _GLOBAL_OBJECTS:
            return {self.name, rest}
        values = [binding.value for binding in self.file.facts.bindings if binding.name == root]
        if not values:
            return {self.name, f"window.{self.name}"}
        is_shadowed = root in _GLOBALS and not any(type(value) is ir.Import for value in values)
        return set() if is_shadowed else _aliases(self.file, self.name)

    @classmethod
    def find(cls, file: SourceFile) -> Iterable[Self]:
        from gate.syntax.tree.calls import read_calls

        calls = read_calls(file.text, file.path) if file.path.endswith(SCRIPTS) else ()
        return [cls(file, name, *span) for name, span in calls]


class ClassUse(NamedTuple):
    """One class name, wherever it is written."""

    file: SourceFile
    name: ClassName
    theme: Theme
    start: int
    end: int

    @classmethod
    def find(cls, file: SourceFile) -> Iterable[Self]:
        return cls.within(file, Styling.of(file).all_class_strings)

    @classmethod
    def within(cls, file: SourceFile, strings: Iterable[ClassString]) -> list[Self]:
        styling = Styling.of(file)
        words = (entry for string in strings for entry in styling.words(string))
        return [cls(file, styling.theme.parse(word), styling.theme, *span) for word, span in words]


class Tag(NamedTuple):
    """A JSX tag as it is written, before any component is expanded."""

    file: SourceFile
    jsx: ir.Jsx

    @property
    def start(self) -> int:
        return self.jsx.start

    @property
    def end(self) -> int:
        return self.jsx.end

    @property
    def name(self) -> str:
        return self.jsx.name

    @property
    def names(self) -> set[str]:
        """Also the name that it is exported under."""
        return {self.name} if self.jsx.tag is None else _aliases(self.file, self.name)

    def has(self, prop: str) -> bool:
        return self.jsx.attribute(prop) is not None

    def lacks(self, prop: str) -> bool:
        """The prop is not written, and no spread could hold it."""
        return not self.has(prop) and all(type(layer) is dict for layer in self.jsx.attributes)

    def text(self, prop: str) -> str | None:
        """A prop that is a string literal."""
        entry = self.jsx.attribute(prop)
        return entry.value.value if entry and type(entry.value) is ir.Text else None

    @property
    def classes(self) -> list[ClassUse]:
        strings = ClassStrings(self.file)
        if entry := self.jsx.attribute("className"):
            strings.add(entry.value)
        return ClassUse.within(self.file, strings.found.values())

    @classmethod
    def find(cls, file: SourceFile) -> Iterable[Self]:
        has_markup = file.path.endswith((".tsx", ".jsx", ".js")) and "<" in file.text
        return [cls(file, jsx) for jsx in file.facts.elements if jsx.name] if has_markup else ()


def _aliases(file: SourceFile, name: str) -> set[str]:
    root, dot, rest = name.partition(".")
    names = {name}
    for binding in file.facts.bindings:
        if binding.name == root and type(imported := binding.value) is ir.Import:
            names.add(rest if imported.name in ("default", "*", "=") else imported.name + dot + rest)
    return names - {""}
