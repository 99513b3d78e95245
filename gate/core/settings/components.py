"""The `[[components]]` tables."""

from gate.core.settings.table import Table


class ComponentSettings(Table, frozen=True):
    """What a component from a package renders.

    Example:
        [[components]]
        package = "@acme/ui"
        name = "IconButton"
        tag = "button"
        props = { label = "aria-label" }
    """

    package: str
    # The export: "default", "Button", "Menu.Item", or "*" for every one.
    name: str = "*"
    # Empty for a component that renders only its children.
    tag: str = ""
    attributes: dict[str, str] = {}
    # Props that reach the element under another name; "children" makes one its content.
    props: dict[str, str] = {}
