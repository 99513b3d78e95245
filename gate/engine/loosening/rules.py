"""Rules that the settings lower, narrow or remove."""

from collections.abc import Iterator

from msgspec.structs import replace

from gate.core.config import Config
from gate.core.globs import matches
from gate.core.settings.custom import CustomRule, listed
from gate.core.settings.rules import Level
from gate.engine.catalog import load_rules
from gate.engine.loosening.paths import examples_of
from gate.engine.loosening.way import Scope, Sides, Way, listing
from gate.engine.workspace import Workspace
from gate.project.selection import SCRIPTS, STYLESHEETS

_RANKS = {"off": 0, "warning": 1, "error": 2}
# The settings of a custom rule, by what makes it find more.
_MORE_FINDS_MORE = ("forbid_import", "forbid_element", "forbid_call", "require_prop", "forbid_classes", "pattern")
_EMPTY_MEANS_ALL = ("paths", "names", "element")
_FEWER_FINDS_MORE = ("exclude", "allow_classes")


def lowered(workspace: Workspace, sides: Sides) -> Iterator[Way]:
    """Levels are compared path by path, since an override may come, go, or change places with another."""
    old, new = sides.old, sides.new
    defaults = {rule.id: rule.severity for rule in load_rules(workspace, sides.after, new).values()}
    old_defaults = defaults | {table.id: table.severity for table in old.custom}
    overrides = (*old.overrides, *new.overrides)
    overridden = {name for override in overrides for name in override.rules}
    sources = [path for path in sides.after.files if overridden and path.endswith(SCRIPTS + STYLESHEETS)]
    paths = [*examples_of(pattern for override in overrides for pattern in override.paths), *sources]
    for rule, default in defaults.items():
        by_step: dict[tuple[Level | None, Level | None, tuple[str, ...]], set[str]] = {}
        for path in paths if rule in overridden else paths[:1]:
            (was, old_patterns), (now, patterns) = _setting(old, rule, path), _setting(new, rule, path)
            by_step.setdefault((was, now, patterns or old_patterns), set()).add(path)
        for (was, now, patterns), concerned in by_step.items():
            where = f" for {listing(patterns)}" if patterns else ""
            scope = Scope(paths=concerned if rule in overridden else None, rules={rule})
            start, end = was or old_defaults[rule], now or default
            if _RANKS[end] < _RANKS[start]:
                counted = None if rule == "bundle-size" else scope
                yield sides.in_settings(f"`{rule}` is lowered from {start} to {end}{where}.", rule, counted)
            elif was == "error" and now is None:
                text = f"`{rule}` is no longer set to error{where}, so some of its findings only warn."
                yield sides.in_settings(text, rule, scope, needs_proof=True)


def _setting(config: Config, rule: str, path: str) -> tuple[Level | None, tuple[str, ...]]:
    """The level that is set for a path, and the patterns of the override that sets it."""
    deciding = (it for it in reversed(config.overrides) if rule in it.rules and matches(it.paths, path))
    return next(((it.rules[rule], it.paths) for it in deciding), (config.rules.get(rule), ()))


def custom_rules(sides: Sides) -> Iterator[Way]:
    by_id = {table.id: table for table in sides.new.custom}
    for was in sides.old.custom:
        now, scope = by_id.get(was.id), Scope(rules={was.id})
        if now is None:
            is_renamed = any(replace(it, id=was.id) == was for it in sides.new.custom)
            if not is_renamed and sides.old.rules.get(was.id, was.severity) != "off":
                yield sides.in_settings(f"The rule `{was.id}` is removed.", "custom", scope)
            continue
        if narrowed := list(_narrowed(was, now)):
            yield sides.in_settings(f"The rule `{was.id}` may find less, by its {listing(narrowed)}.", was.id, scope)
        if now.judgement and not was.judgement:
            yield sides.in_settings(f"Claude may now waive `{was.id}`.", was.id)


def _narrowed(was: CustomRule, now: CustomRule) -> Iterator[str]:
    for name in (*_MORE_FINDS_MORE, *_EMPTY_MEANS_ALL, *_FEWER_FINDS_MORE):
        old, new = set(listed(getattr(was, name))), set(listed(getattr(now, name)))
        if name in _FEWER_FINDS_MORE:
            is_narrowed = bool(new - old) or (getattr(was, name) is not None and getattr(now, name) is None)
        elif name in _EMPTY_MEANS_ALL:
            is_narrowed = bool(new) and (not old or bool(old - new))
        else:
            is_narrowed = bool(old - new)
        if is_narrowed:
            yield name
