"""Reads `gate.toml`."""

import re
from typing import get_args, get_type_hints

import msgspec

from gate.core.errors import GateError
from gate.core.globs import matches
from gate.core.settings.agent import AgentSettings
from gate.core.settings.api import ApiSettings
from gate.core.settings.bundle import BundleSettings
from gate.core.settings.components import ComponentSettings
from gate.core.settings.custom import CustomRule
from gate.core.settings.design import DesignSettings
from gate.core.settings.docs import DocsSettings
from gate.core.settings.perf import PerfSettings
from gate.core.settings.rules import Level, Override
from gate.core.settings.table import Table

CONFIG_PATH = "gate.toml"


class Config(Table, frozen=True):
    """All settings.

    Example:
        exclude = ["src/legacy/**"]

        [rules]
        inline-style = "warning"   # or "error", or "off"
    """

    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    # Python files of the repository that define rules and tools.
    plugins: tuple[str, ...] = ()
    rules: dict[str, Level] = {}
    overrides: tuple[Override, ...] = ()
    components: tuple[ComponentSettings, ...] = ()
    custom: tuple[CustomRule, ...] = ()
    design: DesignSettings = DesignSettings()
    bundle: BundleSettings = BundleSettings()
    agent: AgentSettings = AgentSettings()
    api: ApiSettings = ApiSettings()
    docs: DocsSettings = DocsSettings()
    perf: PerfSettings = PerfSettings()

    def level(self, rule: str, default: Level, path: str) -> Level:
        for override in reversed(self.overrides):
            if rule in override.rules and matches(override.paths, path):
                return override.rules[rule]
        return self.rules.get(rule, default)


def parse_config(text: str) -> Config:
    import tomllib

    try:
        return msgspec.convert(tomllib.loads(text), Config)
    except tomllib.TOMLDecodeError as error:
        raise GateError(f"{CONFIG_PATH} is not valid TOML: {error}") from None
    except msgspec.ValidationError as error:
        raise GateError(_explain(str(error))) from None


def did_you_mean(word: str, choices: list[str]) -> str:
    from difflib import get_close_matches

    return "".join(f" Did you mean `{match}`?" for match in get_close_matches(word, choices, 1))


def _explain(error: str) -> str:
    problem, _, where = error.partition(" - at `$.")
    where = where.rstrip("`").replace("[...]", "")
    table = _table_at(where)
    problem = problem.replace("Object contains unknown field", "Unknown setting").replace("`object`", "a table")
    problem = problem.replace("Object missing required field", "Missing setting").replace("enum value", "value")
    unknown = re.match(r"Unknown setting `(.*)`", problem)
    hint = did_you_mean(unknown[1], list(table.__struct_encode_fields__)) if unknown else ""
    example = (table.__doc__ or "").partition("Example:\n")[2].rstrip()
    message = f"{CONFIG_PATH}: {problem.rstrip('.')}{f', in `{where}`' if where else ''}.{hint}"
    return f"{message}\nFor example:\n{example}" if example else message


def _table_at(where: str) -> type[Table]:
    table: type[Table] = Config
    for key in re.findall(r"[a-z_]+", where):
        hint = get_type_hints(table).get(key)
        table = next((t for t in (hint, *get_args(hint)) if isinstance(t, type) and issubclass(t, Table)), table)
    return table
