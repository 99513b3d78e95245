"""Files that a run passes over on purpose."""

from enum import StrEnum

from msgspec import Struct


class Reason(StrEnum):
    EXCLUDED = "under `exclude` in gate.toml"
    NOT_INCLUDED = "not under `include` in gate.toml"
    TEST = "a test"
    STORY = "a story"
    STUB = "a stub for a package"
    DECLARATIONS = "type declarations"
    GENERATED_NAME = "generated or minified, by its name"
    GENERATED_COMMENT = "generated, by its own comment"
    GENERATED_ATTRIBUTE = "linguist-generated in .gitattributes"
    VENDORED_ATTRIBUTE = "linguist-vendored in .gitattributes"
    VENDORED = "in a folder of third-party code"
    OUTPUT = "in an output or asset folder"

    @property
    def is_from_settings(self) -> bool:
        return self in (Reason.EXCLUDED, Reason.NOT_INCLUDED)


class LeftOut(Struct, frozen=True):
    path: str
    reason: Reason
