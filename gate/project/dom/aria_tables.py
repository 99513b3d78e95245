"""Facts from WAI-ARIA 1.2, its Graphics and DPUB modules, and HTML-AAM."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DPUB_LINKS = "doc-backlink doc-biblioref doc-glossref doc-noteref"
LINKS = _words(f"link {_DPUB_LINKS}")
MENU_ITEMS = _words("menuitem menuitemcheckbox menuitemradio")
FORM_CONTROLS = _words("checkbox combobox listbox radio searchbox slider spinbutton switch textbox")
WIDGETS = LINKS | MENU_ITEMS | FORM_CONTROLS | _words("button gridcell option scrollbar tab treeitem")
COMPOSITES = _words("grid listbox menu menubar radiogroup tablist toolbar tree treegrid")
DECORATIVE = _words("none presentation")
NAME_PROHIBITED = DECORATIVE | _words(
    "caption code deletion emphasis generic insertion mark paragraph strong subscript suggestion superscript"
)
ROLES = (WIDGETS | COMPOSITES | NAME_PROHIBITED) | _words(
    """alert alertdialog application article banner blockquote cell columnheader comment complementary contentinfo
    definition dialog directory document feed figure form group heading image img list listitem log main marquee math
    meter navigation note progressbar region row rowgroup rowheader search sectionfooter sectionheader separator status
    table tabpanel term time timer tooltip text graphics-document graphics-object graphics-symbol
    doc-abstract doc-acknowledgments doc-afterword doc-appendix doc-biblioentry doc-bibliography doc-chapter
    doc-colophon doc-conclusion doc-cover doc-credit doc-credits doc-dedication doc-endnote doc-endnotes doc-epigraph
    doc-epilogue doc-errata doc-example doc-footnote doc-foreword doc-glossary doc-index doc-introduction doc-notice
    doc-pagebreak doc-pagefooter doc-pageheader doc-pagelist doc-part doc-preface doc-prologue doc-pullquote doc-qna
    doc-subtitle doc-tip doc-toc"""
)
NAMED_BY_CONTENT = (LINKS | MENU_ITEMS) | _words(
    "button cell checkbox columnheader gridcell heading option radio row rowheader switch tab tooltip treeitem"
)
CHILDREN_PRESENTATIONAL = _words(
    "button checkbox img meter menuitemcheckbox menuitemradio option progressbar radio scrollbar separator slider"
    " switch tab"
)

IMPLICIT_ROLES = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), "heading"),
    **dict.fromkeys(("ul", "ol", "menu"), "list"),
    **dict.fromkeys(("thead", "tbody", "tfoot"), "rowgroup"),
    **dict.fromkeys(("fieldset", "details", "optgroup"), "group"),
    **dict.fromkeys(("div", "span", "b", "i", "u", "small", "pre", "q", "samp", "bdi", "bdo", "data"), "generic"),
    **{tag: tag for tag in _words("article button caption code dialog figure form img main meter option strong table")},
    "aside": "complementary",
    "del": "deletion",
    "em": "emphasis",
    "hr": "separator",
    "ins": "insertion",
    "li": "listitem",
    "nav": "navigation",
    "output": "status",
    "p": "paragraph",
    "progress": "progressbar",
    "sub": "subscript",
    "sup": "superscript",
    "td": "cell",
    "textarea": "textbox",
    "th": "columnheader",
    "tr": "row",
}
INPUT_ROLES = {
    **dict.fromkeys(("button", "image", "reset", "submit"), "button"),
    **dict.fromkeys(("color", "date", "datetime-local", "file", "hidden", "month", "time", "week"), ""),
    "checkbox": "checkbox",
    "number": "spinbutton",
    "radio": "radio",
    "range": "slider",
    "search": "searchbox",
}

REQUIRED_ATTRIBUTES = {
    **dict.fromkeys(("checkbox", "menuitemcheckbox", "menuitemradio", "radio", "switch"), ("aria-checked",)),
    **dict.fromkeys(("meter", "slider", "separator"), ("aria-valuenow",)),
    "combobox": ("aria-expanded", "aria-controls"),
    "heading": ("aria-level",),
    "scrollbar": ("aria-controls", "aria-valuenow"),
}
REQUIRED_PARENTS = {
    **dict.fromkeys(("cell", "columnheader", "gridcell", "rowheader"), ("row",)),
    **dict.fromkeys(MENU_ITEMS, ("menu", "menubar", "group")),
    "listitem": ("list", "directory"),
    "option": ("listbox", "group"),
    "row": ("table", "grid", "treegrid", "rowgroup"),
    "rowgroup": ("table", "grid", "treegrid"),
    "tab": ("tablist",),
    "treeitem": ("tree", "group", "treeitem"),
}
# The first is what it is there to hold.
ALLOWED_CHILDREN = {
    **dict.fromkeys(("grid", "table", "treegrid"), ("row", "rowgroup", "caption")),
    **dict.fromkeys(("menu", "menubar"), (*sorted(MENU_ITEMS), "group", "separator", "menu")),
    "feed": ("article",),
    "list": ("listitem",),
    "listbox": ("option", "group", "separator"),
    "row": ("cell", "gridcell", "columnheader", "rowheader"),
    "rowgroup": ("row",),
    "tablist": ("tab",),
    "tree": ("treeitem", "group"),
}

_BOOLEAN = ("true", "false")
_OPTIONAL = (*_BOOLEAN, "undefined")
# The values of each attribute: a list of tokens, or the name of a type.
ATTRIBUTE_VALUES: dict[str, tuple[str, ...] | str] = {
    **dict.fromkeys(_words("atomic busy disabled modal multiline multiselectable readonly required"), _BOOLEAN),
    **dict.fromkeys(_words("expanded grabbed hidden selected"), _OPTIONAL),
    **dict.fromkeys(_words("checked pressed"), (*_OPTIONAL, "mixed")),
    **dict.fromkeys(_words("colcount colindex colspan level posinset rowcount rowindex rowspan setsize"), "integer"),
    **dict.fromkeys(_words("valuemax valuemin valuenow"), "number"),
    **dict.fromkeys(_words("activedescendant controls describedby details errormessage flowto labelledby owns"), "ids"),
    "actions": "ids",
    **dict.fromkeys(_words("braillelabel brailleroledescription colindextext description keyshortcuts"), "text"),
    **dict.fromkeys(_words("label placeholder roledescription rowindextext valuetext"), "text"),
    "autocomplete": ("inline", "list", "both", "none"),
    "current": ("page", "step", "location", "date", "time", *_BOOLEAN),
    "dropeffect": ("copy", "execute", "link", "move", "none", "popup"),
    "haspopup": ("menu", "listbox", "tree", "grid", "dialog", *_BOOLEAN),
    "invalid": ("grammar", "spelling", *_BOOLEAN),
    "live": ("assertive", "off", "polite"),
    "orientation": ("horizontal", "vertical", "undefined"),
    "relevant": ("additions", "all", "removals", "text"),
    "sort": ("ascending", "descending", "none", "other"),
}

_CELLS = "cell columnheader gridcell rowheader"
_HEADERS = "columnheader gridcell rowheader"
_MENU_ITEMS = "menuitem menuitemcheckbox menuitemradio"
_RANGES = _words("meter progressbar scrollbar separator slider spinbutton")
# The roles that support each attribute. Any attribute not listed is global.
SUPPORTING_ROLES = {
    **dict.fromkeys(("colcount", "rowcount"), _words("grid table treegrid")),
    **dict.fromkeys(("colindex", "rowindex", "colindextext", "rowindextext"), _words(f"{_CELLS} row")),
    **dict.fromkeys(("colspan", "rowspan"), _words(_CELLS)),
    **dict.fromkeys(("multiline", "placeholder"), _words("searchbox textbox")),
    **dict.fromkeys(("valuemax", "valuemin", "valuenow", "valuetext"), _RANGES),
    **dict.fromkeys(
        ("posinset", "setsize"), _words(f"{_MENU_ITEMS} article comment listitem option radio row tab treeitem")
    ),
    "activedescendant": COMPOSITES | _words("application combobox group row searchbox spinbutton textbox"),
    "autocomplete": _words("combobox searchbox textbox"),
    "checked": _words("checkbox menuitemcheckbox menuitemradio option radio switch treeitem"),
    "expanded": LINKS
    | _words(f"{_HEADERS} {_MENU_ITEMS} application button checkbox combobox listbox row switch tab treeitem"),
    "level": _words("comment heading listitem row treeitem"),
    "modal": _words("alertdialog dialog"),
    "multiselectable": _words("grid listbox tablist tree treegrid"),
    "orientation": (COMPOSITES - {"grid"}) | _words("scrollbar separator slider"),
    "pressed": _words("button"),
    "readonly": (FORM_CONTROLS - {"radio"})
    | _words(f"{_HEADERS} grid menuitemcheckbox menuitemradio radiogroup treegrid"),
    "required": (FORM_CONTROLS - {"radio", "slider"}) | _words(f"{_HEADERS} radiogroup tree treegrid"),
    "selected": _words(f"{_HEADERS} option row tab treeitem"),
    "sort": _words("columnheader rowheader"),
}
