"""The tables of `gate.toml` that tune one audit: budgets, and what each audit is given to look at."""

from collections.abc import Iterator
from math import inf

from gate.audits.bundle.detect.apps import find_apps
from gate.audits.bundle.rules import is_off
from gate.core.errors import GateError
from gate.core.settings.bundle import BuildSettings
from gate.core.settings.table import Table
from gate.engine.catalog import builtin_rules
from gate.engine.loosening.way import Scope, Sides, Way, listing

_BUNDLE_LIMITS = ("budget_kb", "budget_percent", "max_total_kb", "max_initial_kb")
# The strictest first.
_PALETTES = ("forbid", "auto", "allow")


def relaxed(sides: Sides) -> Iterator[Way]:
    old, new = sides.old, sides.new
    if old.bundle != new.bundle and not is_off(old):
        yield from _bundle(sides)
    if old.design != new.design:
        yield from _design(sides)
    if old.api.spec:
        yield from _api(sides)
    if old.perf.pages or old.perf.budgets != new.perf.budgets:
        yield from _perf(sides)
    if new.agent.enabled and new.agent.waive and not (old.agent.enabled and old.agent.waive):
        yield sides.in_settings("Claude may now waive findings.", "agent")


def _raised(sides: Sides, name: str, was: float | None, now: float | None) -> Iterator[Way]:
    """None is no limit."""
    if was is not None and (inf if now is None else now) > was:
        step = f"of {was:,g} is removed" if now is None else f"is raised from {was:,g} to {now:,g}"
        yield sides.in_settings(f"`{name}` {step}.", name.rpartition(".")[2])


def _any_raised(sides: Sides, table: str, was: Table, now: Table, names: tuple[str, ...] = ()) -> Iterator[Way]:
    for name in names or was.__struct_fields__:
        yield from _raised(sides, f"{table}.{name}", getattr(was, name), getattr(now, name))


def _bundle(sides: Sides) -> Iterator[Way]:
    was, now = sides.old.bundle, sides.new.bundle
    yield from _any_raised(sides, "bundle", was, now, _BUNDLE_LIMITS)
    if was.initial_budget_kb is not None or now.initial_budget_kb is not None:
        initial = (it.budget_kb if it.initial_budget_kb is None else it.initial_budget_kb for it in (was, now))
        yield from _raised(sides, "bundle.initial_budget_kb", *initial)
    if (was.measure, now.measure) == ("raw", "gzip"):
        yield sides.in_settings("The bundle's budgets are now of its gzip size, which is smaller.", "measure")
    if now.hook_seconds < was.hook_seconds:
        step = f"from {was.hook_seconds:g} to {now.hook_seconds:g}"
        yield sides.in_settings(
            f"`bundle.hook_seconds` falls {step}, and a slower build is not judged.", "hook_seconds"
        )
    for name in ("release", "tag_prefix"):
        if getattr(was, name) != getattr(now, name):
            yield sides.in_settings(f"`bundle.{name}` changes which release the bundle is compared with.", name)
    yield from _apps(sides)


def _apps(sides: Sides) -> Iterator[Way]:
    try:
        was, now = ({it.path: it.settings for it in find_apps(sides.after, side)} for side in (sides.old, sides.new))
    except GateError:
        # The bundle audit names the mistake.
        return
    if dropped := [path for path in was if path not in now]:
        yield sides.in_settings(f"The bundle of {listing(dropped)} is no longer measured.", "bundle")
    if rebuilt := [path for path in was if path in now and _recipe(was[path]) != _recipe(now[path])]:
        yield sides.in_settings(f"The bundle of {listing(rebuilt)} is built in another way for measuring.", "bundle")


def _recipe(build: BuildSettings) -> tuple[object, ...]:
    return build.command, build.output, build.prepare, build.env


def _design(sides: Sides) -> Iterator[Way]:
    was, now = sides.old.design, sides.new.design
    # Contrast is judged by the tokens too.
    rules = builtin_rules(("design", "a11y")).values()
    scope = Scope(rules=[rule.id for rule in rules if rule.audit == "design" or rule.follows_theme])
    if _PALETTES.index(now.palette) > _PALETTES.index(was.palette):
        yield sides.in_settings(f"`design.palette` goes from {was.palette} to {now.palette}.", "palette", scope)
    # gate may find a file by itself, and a new one may hold either more tokens or stricter ones.
    if differing := sorted(set(was.token_files) ^ set(now.token_files)):
        text = f"`design.tokens` changes whether {listing(differing)} is read."
        yield sides.in_settings(text, "tokens", scope, needs_proof=True)


def _api(sides: Sides) -> Iterator[Way]:
    was, now, scope = sides.old.api, sides.new.api, Scope(rules=list(builtin_rules(("api",))))
    if not now.spec:
        yield sides.in_settings(f"Requests are no longer checked against `{was.spec}`.", "api", scope)
        return
    is_moved = sides.before.files.get(was.spec or "") == sides.after.files.get(now.spec)
    if now.spec != was.spec and not is_moved:
        yield sides.in_settings(f"Requests are checked against `{now.spec}`, and not `{was.spec}`.", "spec", scope)
    if now.paths and not (was.paths and set(was.paths) <= set(now.paths)):
        yield sides.in_settings(f"`api.paths` limits the API audit to {listing(now.paths)}.", "paths", scope)
    if ignored := [pattern for pattern in now.ignore if pattern not in was.ignore]:
        yield sides.in_settings(f"`api.ignore` leaves out requests to {listing(ignored)}.", "ignore", scope)
    if dropped := [url for url in was.base_urls if url not in now.base_urls]:
        yield sides.in_settings(f"`api.base_urls` no longer has {listing(dropped)}.", "base_urls", scope)


def _perf(sides: Sides) -> Iterator[Way]:
    was, now = sides.old.perf, sides.new.perf
    yield from _any_raised(sides, "perf.budgets", was.budgets, now.budgets)
    yield from _any_raised(sides, "perf.margins", was.margins, now.margins)
    if dropped := [page for page in was.pages if page not in now.pages]:
        yield sides.in_settings(f"`perf.pages` no longer has {listing(dropped)}.", "pages")
    if (was.device, now.device) == ("mobile", "desktop"):
        yield sides.in_settings("`perf.device` goes from mobile to desktop.", "device")
