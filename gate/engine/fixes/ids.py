"""An id that is a control's alone, however often its component is rendered."""

import re
from collections.abc import Callable
from itertools import chain, count
from typing import NamedTuple

from gate.core.patch import Edit
from gate.engine.fixes.target import Target
from gate.engine.fixes.use_id import id_variable
from gate.project.dom.callers import calls_of
from gate.project.dom.trees import enclosing_component
from gate.project.modules.paths import folder_of
from gate.project.modules.stubs import declared_major
from gate.syntax.lower.facts import MODULE
from gate.syntax.tree.code import CLASSES, FUNCTIONS, NOTHING, Code, Source
from gate.syntax.tree.jsx import ELEMENTS, Tag, tag_at

_MOST_WORDS = 4


class Identifier(NamedTuple):
    # As an attribute's value.
    written: str
    # Adds any that declare it to the edits that use it.
    declared: Callable[[list[Edit]], list[Edit]] = list
    # Nothing else on the page can have it.
    is_unique: bool = True


def react_major(target: Target) -> int:
    """Where no version is given it is taken to be recent, unless something else stands in for React."""
    react, preact = (declared_major(target.project, folder_of(target.path), name) for name in ("react", "preact"))
    return react or (0 if preact else 18)


def _component_of(target: Target, control: Tag) -> int:
    facts = target.project.facts(target.path)
    return enclosing_component(facts, next(jsx.function for jsx in facts.elements if jsx.start == control.start))


def new_id(target: Target, control: Tag, words: str) -> Identifier | None:
    """None where nothing tells one rendering of the control from another."""
    facts, callbacks = target.project.facts(target.path), control.list_callbacks
    if (index := _component_of(target, control)) == MODULE:
        return None
    functions = (code for code in control.code.ancestors() if code.kind in FUNCTIONS or code.kind in CLASSES)
    *inner, component = (code for code in functions if code.start >= facts.functions[index].start)
    keys = [_key_of(callback, control) for callback in callbacks]
    if not all(keys) or not all(function in callbacks or _runs_once(function) for function in inner):
        return None
    tail = "".join([_slug(target, control, words), *(f"-${{{key.text}}}" for key in keys)])
    has_hooks = component.kind in FUNCTIONS and not component.has("async") and react_major(target) >= 18
    if has_hooks and (variable := id_variable(target, component, control.start)):
        return Identifier(f"{{`${{{variable.name}}}-{tail}`}}", variable.declared)
    if can_repeat(target, control):
        return None
    quote = target.layout.quote
    return Identifier(f"{{`{tail}`}}" if keys else f"{quote}{tail}{quote}", is_unique=False)


def _key_of(callback: Code, control: Tag) -> Code:
    item = [tag for tag in (control, *control.ancestors()) if callback.holds(tag.code)][-1]
    return item.value("key") if item.value("key").kind in ("identifier", "member_expression") else NOTHING


def _runs_once(function: Code) -> bool:
    """A method, a function as a child, or a `render` prop. Any other may be called for each row."""
    around = function.parent.parent
    is_given = around.kind in ELEMENTS or (around.kind == "jsx_attribute" and around.part(0).text == "render")
    return is_given or function["name"].text == "render"


def can_repeat(target: Target, control: Tag) -> bool:
    """Its component has several uses, or one in a list."""
    if (component := _component_of(target, control)) == MODULE:
        return True
    sites = [site for found in calls_of(target.project, (target.path, component)).values() for site in found]
    for path, index in sites[:1]:
        tag = tag_at(Source(path, target.project.text(path)), target.project.facts(path).elements[index].start)
        return len(sites) > 1 or tag is None or bool(tag.list_callbacks)
    return False


def _slug(target: Target, control: Tag, words: str) -> str:
    """From the field's own name, or else from its label."""
    registered = re.search(r"""register\(\s*["']([\w.]+)["']""", control.opening.text)
    name = control.value("name").string if control.value("name").kind == "string" else registered and registered[1]
    parts = re.findall(r"[A-Z]?[a-z\d]+|[A-Z]+(?![a-z])", name or words)[:_MOST_WORDS]
    slug = "-".join(parts).lower() or "field"
    taken = set(re.findall(r"""\b(?:id=["']|(?:id|htmlFor)=\{`(?:\$\{\w+\}-)?)([\w-]*\w)""", target.text))
    return next(each for each in chain([slug], (f"{slug}-{number}" for number in count(2))) if each not in taken)
