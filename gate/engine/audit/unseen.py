"""Counts the elements that gate cannot see into, and the packages that they are from."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial

from gate.core.unseen import ElementCounts, UnknownPackage
from gate.project.evaluate.evaluator import Evaluator
from gate.project.evaluate.libraries.styled import Styled
from gate.project.evaluate.values import External, Imported, Unknown, Value, WithStatics, options
from gate.project.media.medium import PACKAGES, Medium
from gate.project.modules.stubs import has_team_stub
from gate.project.project import Project
from gate.syntax.manifest import package_of

# Unlike `./Missing`, `@/ui` or `virtual:icons`.
_PACKAGE_NAME = re.compile(r"(?:@\w[\w.-]*/)?\w[\w.-]*", re.ASCII)


def count_elements(project: Project, path: str) -> ElementCounts:
    """It looks up only the file's own tags, as rendering the file does anyway."""
    evaluator, counts = Evaluator(project), ElementCounts()
    frame_of = cache(partial(evaluator.alone, path))
    for jsx in (jsx for jsx in project.facts(path).elements if jsx.name):
        counts.written += 1
        if jsx.tag is not None:
            sources = set(_unseen_sources(evaluator, frame_of(jsx.function).evaluate(jsx.tag)))
            counts.unseen += bool(sources)
            for package in filter(_PACKAGE_NAME.fullmatch, sorted(sources)):
                counts.by_package[package] = counts.by_package.get(package, 0) + 1
    return counts


def uses_by_package(files: Iterable[ElementCounts]) -> Counter[str]:
    uses = Counter[str]()
    for counts in files:
        uses.update(counts.by_package)
    return uses


def most_used_first(project: Project, uses: Counter[str]) -> list[UnknownPackage]:
    names = sorted(uses, key=lambda name: (-uses[name], name))
    return [UnknownPackage(name, uses[name], not has_team_stub(project, name)) for name in names]


def _unseen_sources(evaluator: Evaluator, tag: Value) -> Iterator[str]:
    """For each thing that a tag may be and that gate cannot render, its package or nothing."""
    for option in options(tag):
        if type(option) is Styled:
            yield from _unseen_sources(evaluator, option.target)
        elif type(option) is WithStatics:
            yield from _unseen_sources(evaluator, option.inner)
        elif type(option) is Imported:
            yield ""
        # What becomes a PDF or a picture has no accessibility tree, and so hides no defect.
        elif type(option) is External and PACKAGES.get(option.package, Medium.PAGE) <= Medium.EMAIL:
            stub = evaluator.stubbed(option)
            if not stub:
                yield package_of(option.package)
            elif isinstance(stub, Unknown):
                # Its stub says that there is nothing to learn, as of a router's outlet.
                yield ""
