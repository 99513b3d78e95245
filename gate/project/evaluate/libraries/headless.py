"""Headless UI."""

from msgspec.structs import replace

from gate.project.evaluate.libraries.part import BUTTON, CHILDREN, DIV, PORTAL, SLOT, TITLE, Part

_FIELD = Part("div", mark="field")
_LABEL = Part("label", mark="label")

_PARTS = {
    **dict.fromkeys(("Button", "CloseButton", "DisclosureButton", "MenuButton", "PopoverButton"), BUTTON),
    **dict.fromkeys(("Label", "SwitchLabel", "ListboxLabel", "ComboboxLabel", "RadioGroupLabel"), _LABEL),
    **dict.fromkeys(("Field", "SwitchGroup", "Listbox", "Combobox"), _FIELD),
    **dict.fromkeys(("Disclosure", "Menu", "Transition", "TransitionRoot", "TransitionChild"), CHILDREN),
    **dict.fromkeys(("DialogPanel", "DisclosurePanel", "Popover", "PopoverPanel", "TabGroup", "TabPanels"), DIV),
    "Checkbox": Part("span", "checkbox"),
    "ComboboxInput": Part("input", "combobox"),
    "Description": Part("p"),
    "Dialog": Part("div", "dialog", mark="titled", is_portal=True),
    "DialogTitle": TITLE,
    "Fieldset": Part("fieldset"),
    "Input": Part("input"),
    "Legend": DIV,
    "ListboxButton": Part("button", mark="labelled"),
    "MenuItem": replace(SLOT, role="menuitem"),
    "MenuItems": Part("div", "menu"),
    "Portal": PORTAL,
    "Select": Part("select"),
    "Switch": Part("button", "switch"),
    "Tab": Part("button", "tab"),
    "TabList": Part("div", "tablist"),
    "TabPanel": Part("div", "tabpanel"),
    "Textarea": Part("textarea"),
}
HEADLESS_UI = {name: replace(part, tag_prop="as") for name, part in _PARTS.items()}
