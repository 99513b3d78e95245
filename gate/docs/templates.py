"""Loads a page's Jinja template. One from a repository is somebody else's code, so all run in the sandbox."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import asdict
from importlib.resources import files

from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from gate.core.errors import GateError, Unreadable
from gate.docs import markdown
from gate.docs.pages import Page

BUILT_IN = {"markdown": "page.md.jinja", "mdx": "page.mdx.jinja"}
_SUFFIX = re.compile(r"\.(?:jinja2?|j2)$")


class Template:
    def __init__(self, path: str, read: Callable[[str], str]) -> None:
        """Besides the built-in ones, it may extend or include the templates in and below its own folder."""
        self._path, self._read = path, read
        extension = posixpath.splitext(_SUFFIX.sub("", path))[1]
        self.extension = extension if extension in (".mdx", ".html") else ".md"
        environment = ImmutableSandboxedEnvironment(
            loader=FunctionLoader(self._load),
            undefined=StrictUndefined,
            autoescape=self.extension == ".html",
            trim_blocks=True,
            lstrip_blocks=True,
        )
        filters = (markdown.code, markdown.fence, markdown.prose, markdown.line, markdown.cell)
        environment.filters |= {function.__name__: function for function in filters}
        # Pages must come out the same on every run.
        del environment.filters["random"], environment.globals["lipsum"]
        self._environment = environment

    def _load(self, name: str) -> str | None:
        if name in BUILT_IN:
            return _layout(BUILT_IN[name])
        is_own = name == self._path
        if not is_own and (".." in name.split("/") or name.startswith("/") or not _SUFFIX.search(name)):
            return None
        try:
            return self._read(name if is_own else posixpath.join(posixpath.dirname(self._path), name))
        except Unreadable as error:
            raise GateError(f"The template {name} cannot be used: {error}.") from None

    def render(self, page: Page) -> str:
        try:
            return self._environment.get_template(self._path).render(asdict(page)).strip("\n") + "\n"
        except GateError:
            raise
        except TemplateNotFound as error:
            raise GateError(
                f"The template {self._path} may include only .jinja files in its folder, not {error}."
            ) from None
        except TemplateSyntaxError as error:
            raise GateError(
                f"The template {error.name} has a mistake at line {error.lineno}: {error.message}"
            ) from None
        except Exception as error:
            raise GateError(f"The template {self._path} failed on {page.name}: {error}") from None


def built_in(name: str) -> Template:
    return Template(BUILT_IN[name], _layout)


def _layout(file: str) -> str:
    return files("gate.docs").joinpath("layouts", file).read_text("utf-8")
