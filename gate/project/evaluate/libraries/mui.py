"""Material UI's buttons, fields and plain containers."""

from msgspec.structs import replace

from gate.project.evaluate.libraries.part import BUTTON, DIV, LABEL, SLOT, Part

_INNER_PROPS = ("inputProps", "InputProps", "slotProps", "slots", "components", "componentsProps", "SelectProps")
_INPUT = Part(
    "input", content=(), opaque_props=_INNER_PROPS, advice="Link an InputLabel to it with `htmlFor` and `id`."
)
_CHECKBOX = replace(_INPUT, attributes={"type": "checkbox"}, advice="Put it in a FormControlLabel.")

_PARTS = {
    **dict.fromkeys(("ButtonBase", "IconButton", "Fab", "ToggleButton", "ListItemButton"), BUTTON),
    **dict.fromkeys(("Box", "Stack", "Grid", "Container", "Paper", "Card", "CardContent", "CardActions"), DIV),
    **dict.fromkeys(("FormControl", "FormGroup", "Toolbar", "InputAdornment", "Typography"), DIV),
    **dict.fromkeys(("FormLabel", "InputLabel"), LABEL),
    **dict.fromkeys(("Input", "InputBase", "OutlinedInput", "FilledInput"), _INPUT),
    **dict.fromkeys(("Checkbox", "Switch", "Radio"), _CHECKBOX),
    "Button": Part("button", content=("startIcon", "children", "endIcon")),
    "FormControlLabel": Part("label", content=("control", "label")),
    "Link": Part("a"),
    "Select": Part(
        "div", "combobox", content=(), renames={"labelId": "aria-label"}, opaque_props=(*_INNER_PROPS, "native")
    ),
    "Slider": Part("span", "slider", opaque_props=(*_INNER_PROPS, "getAriaLabel")),
    "SvgIcon": Part("svg", renames={"titleAccess": "aria-label"}),
    "TextField": replace(_INPUT, renames={"label": "aria-label"}, advice="Give it a `label`."),
    # Unlike most tooltips, it names its child.
    "Tooltip": replace(SLOT, renames={"title": "aria-label"}),
}
MUI = {name: replace(part, tag_prop="component", is_styled=True) for name, part in _PARTS.items()}
