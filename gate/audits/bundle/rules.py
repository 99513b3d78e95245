"""The rule that the bundle audit reports under."""

from gate.core.config import Config
from gate.core.rule import Rule

bundle_size = Rule(
    id="bundle-size",
    audit="bundle",
    severity="error",
    doc="""The JavaScript and CSS sent to browsers grew past their budget since the last release.

gate builds the audited tree and the last release, and compares the total and the initial load. Each may grow by
50 KB unless `[bundle]` in `gate.toml` sets another budget. Once it is passed, only a change that adds over 1 KB more
is blocked.

Import only the part of a package that is used, choose a smaller package, or load the code with `import()` if it is
the initial load that grew. `gate bundle` shows where the bytes went, and `gate bundle accept --reason "..."` records
growth that is meant.""",
)


def is_off(config: Config) -> bool:
    """For every path, so that nothing need be built."""
    overridden = (override.rules.get(bundle_size.id, "off") for override in config.overrides)
    return {config.rules.get(bundle_size.id, bundle_size.severity), *overridden} == {"off"}
