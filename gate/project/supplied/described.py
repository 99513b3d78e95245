"""Writes the `[[components]]` of one package as a stub."""

from json import dumps

from gate.core.settings.components import ComponentSettings

# The export that stands for every name that a stub does not have, as in a package of icons.
ANY_EXPORT = "anyExport"


def stub_text(components: list[ComponentSettings]) -> str:
    """Where two describe one export, the first holds."""
    lines, exported = ['import { ownStyles, Slot } from "gate/stub";'], set[str]()
    for number, component in enumerate(components):
        if exported.isdisjoint({component.name, "*"}):
            exported.add(component.name)
            name = ANY_EXPORT if component.name == "*" else component.name
            lines += f"const C{number} = {_function(component)};", f"export {{ C{number} as {dumps(name)} }};"
    return "\n".join(lines)


def _function(component: ComponentSettings) -> str:
    shown = [prop for prop, name in component.props.items() if name == "children"]
    content = "".join(f"{{props[{dumps(prop)}]}}" for prop in (*shown, "children"))
    if not component.tag:
        return f"(props) => <>{content}</>"
    renamed = "".join(
        f"{{...({dumps(prop)} in props ? {{ {dumps(name)}: props[{dumps(prop)}] }} : {{}})}}"
        for prop, name in component.props.items()
        if name != "children"
    )
    attributes = f"{{...ownStyles()}} {{...{dumps(component.attributes)}}} {{...props}} {renamed}"
    tag = dumps(component.tag) if component.tag != "button" else '"href" in props ? "a" : "button"'
    body = f"const Tag = asChild ? Slot : {tag}; return <Tag {attributes}>{content}</Tag>;"
    return f"({{ asChild, ...props }}) => {{ {body} }}"
