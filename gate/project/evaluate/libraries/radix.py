"""Radix Primitives and Base UI, which share most of their names, and the libraries built on them."""

from gate.project.evaluate.libraries.part import BUTTON, CHILDREN, DIV, LABEL, PORTAL, SLOT, SPAN, TEXT, TITLE, Part

_DIALOG = Part("div", "dialog", mark="titled")
_MENU = {
    "Content": Part("div", "menu"),
    "SubContent": Part("div", "menu"),
    "Popup": Part("div", "menu"),
    "Group": Part("div", "group"),
    "RadioGroup": Part("div", "group"),
    "Item": Part("div", "menuitem"),
    "SubTrigger": Part("div", "menuitem"),
    "SubmenuTrigger": Part("div", "menuitem"),
    "CheckboxItem": Part("div", "menuitemcheckbox"),
    "RadioItem": Part("div", "menuitemradio"),
    "Label": DIV,
    "Sub": CHILDREN,
}
_MODAL = {"Content": _DIALOG, "Popup": _DIALOG, "Title": TITLE, "Action": BUTTON, "Cancel": BUTTON}

# Parts that are the same in every component that has them.
COMMON = {
    "Root": CHILDREN,
    "Provider": CHILDREN,
    "Portal": PORTAL,
    "Trigger": BUTTON,
    "Close": BUTTON,
    "Description": Part("p"),
    "Separator": Part("div", "separator"),
    "Header": Part("h3"),
    **dict.fromkeys(("Content", "Popup", "Panel", "Positioner", "Anchor", "Viewport", "Item", "Group"), DIV),
    **dict.fromkeys(("Overlay", "Backdrop"), Part("div", "presentation")),
    **dict.fromkeys(("Arrow", "Icon", "Indicator", "ItemIndicator", "Thumb", "Track", "Range", "Corner"), SPAN),
}

RADIX: dict[str, dict[str, Part]] = {
    "AccessibleIcon": {"Root": TEXT},
    "Accordion": {"Root": DIV},
    "AlertDialog": _MODAL,
    "AspectRatio": {"Root": DIV},
    "Avatar": {"Root": SPAN, "Image": Part("img"), "Fallback": SPAN},
    "Checkbox": {"Root": Part("button", "checkbox")},
    "Collapsible": {"Root": DIV},
    "ContextMenu": _MENU | {"Trigger": SPAN},
    "Dialog": _MODAL,
    "Direction": {},
    "DropdownMenu": _MENU,
    "HoverCard": {"Trigger": Part("a")},
    "Label": {"Root": LABEL},
    "Menubar": _MENU | {"Root": Part("div", "menubar"), "Menu": CHILDREN, "Trigger": Part("button", "menuitem")},
    "NavigationMenu": {"Root": Part("nav"), "List": Part("ul"), "Item": Part("li"), "Link": Part("a", "link")},
    "Popover": {},
    "Portal": {"Root": PORTAL},
    "Progress": {"Root": Part("div", "progressbar")},
    "RadioGroup": {"Root": Part("div", "radiogroup"), "Item": Part("button", "radio")},
    "ScrollArea": dict.fromkeys(("Root", "Scrollbar"), DIV),
    "Select": {
        "Trigger": Part("button", "combobox"),
        "Value": TEXT,
        "Content": Part("div", "listbox"),
        "Item": Part("div", "option"),
        "ItemText": SPAN,
        **dict.fromkeys(("Label", "ScrollUpButton", "ScrollDownButton"), DIV),
    },
    "Separator": {"Root": Part("div", "separator")},
    # A name on either the root or a thumb counts.
    "Slider": {
        "Root": Part("span", "slider", mark="titled", advice="Put `aria-label` on its Thumb."),
        "Thumb": Part("span", mark="thumb"),
    },
    "Slot": {"Root": SLOT, "Slottable": Part(mark="slottable")},
    "Switch": {"Root": Part("button", "switch")},
    "Tabs": {
        "Root": DIV,
        "List": Part("div", "tablist"),
        "Trigger": Part("button", "tab"),
        "Content": Part("div", "tabpanel"),
    },
    "Toast": {"Root": Part("li", "status"), "Title": DIV, "Action": BUTTON},
    "Toggle": {"Root": Part("button", "button")},
    "ToggleGroup": {"Root": Part("div", "group"), "Item": Part("button", "button")},
    "Toolbar": {"Root": Part("div", "toolbar"), "Button": BUTTON, "Link": Part("a"), "ToggleItem": BUTTON},
    "Tooltip": {"Content": Part("div", "tooltip"), "Trigger": Part("button", mark="hint")},
    "VisuallyHidden": {"Root": Part("span", attributes={"className": "sr-only"})},
}

_SAME_AS_RADIX = ("Accordion", "AlertDialog", "Avatar", "Checkbox", "Collapsible", "ContextMenu", "Dialog", "Popover")
BASE_UI: dict[str, dict[str, Part]] = {
    **{name: RADIX[name] for name in (*_SAME_AS_RADIX, "Separator", "Switch", "Toggle", "Toolbar", "Tooltip")},
    "Button": {"Root": Part("button", "button")},
    "Field": {
        "Root": Part("div", mark="field"),
        "Label": Part("label", mark="label"),
        "Control": Part("input"),
        "Error": TEXT,
    },
    "Form": {"Root": Part("form")},
    "Input": {"Root": Part("input")},
    "Menu": _MENU,
    "Radio": {"Root": Part("button", "radio")},
    "RadioGroup": {"Root": Part("div", "radiogroup")},
    "Select": RADIX["Select"] | {"Root": Part("span", mark="field"), "Label": Part("div", mark="label")},
    "Tabs": RADIX["Tabs"] | {"Tab": Part("button", "tab")},
}

VAUL = {"Drawer": _MODAL | {"NestedRoot": CHILDREN, "Handle": DIV}}


def primitive(table: dict[str, dict[str, Part]], family: str, names: tuple[str, ...]) -> Part | None:
    """`Dialog.Trigger`, `Trigger` and `DialogTrigger` are one part, and `Dialog` is its `Root`."""
    if not family and names:
        family = names[0]
    if family not in table or not names:
        return None
    name = names[-1]
    if name not in table[family] or name == family:
        name = name.removeprefix(family) or "Root"
    return table[family].get(name) or COMMON.get(name)
