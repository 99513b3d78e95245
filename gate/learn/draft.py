"""All that is learned of a package, before it is written."""

from msgspec import Struct

from gate.learn.explore import Branch
from gate.learn.fields import Field, Tie


class Component(Struct):
    branch: Branch
    # With any other prop it is unknown.
    tried: list[str]
    ties: dict[str, Tie]
    # It takes part in a context, through which a title inside it may name it.
    has_context: bool


class Draft(Struct):
    components: dict[str, Component] = {}
    # Why each of these is left unknown.
    unknown: dict[str, str] = {}
    fields: dict[str, Field] = {}
    # The other names of a component, each with its first.
    aliases: dict[str, str] = {}

    def give_up(self, name: str, reason: str) -> None:
        self.components.pop(name, None)
        self.unknown[name] = reason
