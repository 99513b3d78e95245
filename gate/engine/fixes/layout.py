"""Writes markup as its file does: the same quotes and indent, and lines broken where its formatter would."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from itertools import takewhile

from gate.core.errors import Unreadable
from gate.core.patch import Edit
from gate.core.text import line_at, position
from gate.project.modules.paths import folder_of, folders_above, join
from gate.project.project import Project
from gate.syntax.tree.code import Code
from gate.syntax.tree.jsx import Tag

_FORMATTER_SETTINGS = (
    *(f".prettierrc{ending}" for ending in ("", ".json", ".yaml", ".yml", ".toml", ".js", ".cjs", ".mjs")),
    *(f"prettier.config.{ending}" for ending in ("js", "cjs", "mjs", "ts")),
    *("biome.json", "biome.jsonc", "package.json"),
)
_WIDTH = re.compile(r"""(?:printWidth|lineWidth)["']?\s*[:=]\s*(\d+)""")


class Layout:
    def __init__(self, project: Project, path: str) -> None:
        self._project, self._path, self._text = project, path, project.text(path)

    @cached_property
    def quote(self) -> str:
        """That of attributes."""
        return max("\"'", key=lambda quote: len(re.findall(rf"\s[\w-]+={quote}", self._text)))

    @cached_property
    def code_quote(self) -> str:
        return max("\"'", key=lambda quote: self._text.count(f"from {quote}"))

    @cached_property
    def semicolon(self) -> str:
        return "" if re.search(r"""from ["'][^"'\n]+["']$""", self._text, re.MULTILINE) else ";"

    @cached_property
    def step(self) -> str:
        """One level of indent."""
        first = re.search(r"[{(]\n([ \t]+)", self._text)
        return first[1] if first else "  "

    @cached_property
    def _width(self) -> int | None:
        """None if the project has no formatter."""
        width = None
        folders = folders_above(folder_of(self._path))
        for path in (join(folder, name) for folder in folders for name in _FORMATTER_SETTINGS):
            with suppress(Unreadable):
                settings = self._project.text(path) if self._project.exists(path) else None
                if settings is not None and (not path.endswith("package.json") or '"prettier"' in settings):
                    if match := _WIDTH.search(settings):
                        return int(match[1])
                    width = 80
        return width

    def indent_at(self, offset: int) -> str:
        line = line_at(self._text, offset)
        return line[: len(line) - len(line.lstrip())]

    def starts_line(self, offset: int) -> bool:
        return not self._text[self._text.rfind("\n", 0, offset) + 1 : offset].strip()

    def shifted(self, text: str, levels: int) -> str:
        """With every line but the first a level deeper, or a level less deep."""
        return re.sub(r"\n(?=.)", f"\n{self.step}", text) if levels > 0 else text.replace(f"\n{self.step}", "\n")

    def edit(self, start: int, end: int, new: str) -> Edit:
        """Without what stays the same at either end."""
        old = self._text[start:end]
        head = _shared_length(old, new)
        tail = _shared_length(old[head:][::-1], new[head:][::-1])
        return Edit(
            self._path, *position(self._text, start + head), old[head : len(old) - tail], new[head : len(new) - tail]
        )

    def retag(self, tag: Tag, attributes: Mapping[str, str | None], name: str = "", after: str = "key") -> list[Edit]:
        """Sets each attribute to a value as it is written, which may be "". None removes one. `name` is a new tag."""
        name, opening, indent = name or tag.name, tag.opening, self.indent_at(tag.start)
        written = {key: f"{key}={value}" if value else key for key, value in attributes.items() if value is not None}
        items = [
            written.pop(item.part(0).text, item.text) if item.kind == "jsx_attribute" else item.text
            for item in tag.items
        ]
        at = tag.items.index(tag.attributes[after]) + 1 if after in tag.attributes else 0
        head = f"<{name}{opening['type_arguments'].text}"
        # What comes before each item, and then the rest of the tag.
        ends = [(opening["type_arguments"] or opening["name"]).end, *(item.end for item in tag.items)]
        gaps = [self._text[end : item.start] for end, item in zip(ends, tag.items, strict=False)]
        gap = next((f"\n{self.indent_at(item.start)}" for item in tag.items if self.starts_line(item.start)), " ")
        items[at:at], gaps[at:at] = written.values(), [gap] * len(written)
        removed = {tag.attributes[key].text for key in tag.attributes if attributes.get(key, "") is None}
        gaps = [gap for gap, item in zip(gaps, items, strict=True) if item not in removed]
        items = [item for item in items if item not in removed]
        new = head + "".join(map(str.__add__, gaps, items)) + self._text[ends[-1] : opening.end]
        if "\n" not in opening.text and self._is_formatted(tag) and not "".join(gaps).strip():
            if tag.closing and "\n" not in tag.code.text:
                content = self._text[opening.end : tag.closing.start]
                return [self.edit(tag.start, tag.end, self._element(name, items, content, indent, head))]
            new = self._opening(head, items, indent, ">" if tag.closing else "/>")
        renamed = [self.edit(tag.closing.start, tag.end, f"</{name}>")] if tag.closing and name != tag.name else []
        return [self.edit(opening.start, opening.end, new), *renamed]

    def wrap(self, parent: Tag, start: int, end: int, name: str, attribute: str) -> Edit:
        """Puts a new element around some of a tag's content."""
        written = self._text[start:end]
        start, end = end - len(written.lstrip()), start + len(written.rstrip())
        content, indent = self._text[start:end], self.indent_at(start)
        inline = f"<{name} {attribute}>{content}</{name}>"
        if self.starts_line(start) and self._text[end] == "\n":
            lines = self.shifted(content, 1) if can_be_shifted(parent.code) else content
            return self.edit(start, end, self._element(name, [attribute], lines, indent))
        is_all = (start, end) == (parent.opening.end, parent.closing.start)
        if is_all and "\n" not in parent.code.text and self._is_formatted(parent):
            inside = self._element(name, [attribute], content, indent + self.step)
            return self.edit(start, end, f"\n{indent}{self.step}{inside}\n{indent}")
        return self.edit(start, end, inline)

    def add_import(self, names: Code, name: str) -> Edit:
        """To the names between an import's braces, in their order."""
        items = [item.text for item in names.parts]
        at = next((i for i, item in enumerate(items) if item.removeprefix("type ").lower() > name.lower()), len(items))
        if "\n" not in names.text and not self._fits(f"{line_at(self._text, names.start)}, {name}"):
            lines = "".join(f"{self.step}{item},\n" for item in (*items[:at], name, *items[at:]))
            return self.edit(names.start, names.end, f"{{\n{lines}}}")
        first = names.part(0)
        gap = f"\n{self.indent_at(first.start)}" if self.starts_line(first.start) else " "
        offset, new = (names.part(at).start, f"{name},{gap}") if items[at:] else (names.part(-1).end, f",{gap}{name}")
        return self.edit(offset, offset, new)

    def _element(self, name: str, items: list[str], content: str, indent: str, head: str = "") -> str:
        """One that starts a line."""
        opening = self._opening(head or f"<{name}", items, indent, ">")
        whole = f"{opening}{content}</{name}>"
        is_kept = len(items) < 2 and "\n" not in whole and self._fits(indent + whole)
        # A space at either end would be lost at a line break.
        if is_kept or (self._width is None and "\n" not in content) or not content or content != content.strip():
            return whole
        return f"{opening}\n{indent}{self.step}{content}\n{indent}</{name}>"

    def _opening(self, head: str, items: list[str], indent: str, end: str) -> str:
        line = " ".join([head, *items]) + (end if end == ">" else f" {end}")
        if self._fits(indent + line) or (len(items) == 1 and items[0][-1] in "\"'"):
            return line
        return "".join([head, *(f"\n{indent}{self.step}{item}" for item in items), f"\n{indent}{end}"])

    def _fits(self, line: str) -> bool:
        return self._width is None or len(line.expandtabs(2)) <= self._width

    def _is_formatted(self, tag: Tag) -> bool:
        ends_line = self._text[tag.end : tag.end + 1] == "\n" or "\n" in tag.code.text
        return self._width is not None and self.starts_line(tag.start) and ends_line


def _shared_length(first: str, second: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, first, second)))


def can_be_shifted(code: Code) -> bool:
    """The indent inside a template or a string is a part of its value."""
    if code.kind in ("template_string", "string"):
        return "\n" not in code.text
    return all(map(can_be_shifted, code.parts))
