"""Gathers an element's settings from all that styles it, and tells which one wins."""

import re
from collections.abc import Iterable
from functools import partial

from msgspec import Struct

from gate.audits.a11y.contrast import mui
from gate.audits.a11y.contrast.colors import Colors
from gate.audits.a11y.contrast.settings import INLINE, PLAIN, Kind, Setting, of_declaration, of_utility, unknown
from gate.audits.a11y.styling import sources
from gate.audits.a11y.styling.css_in_js import Conditions, Found, prop_declarations
from gate.audits.a11y.styling.declarations import Declaration
from gate.audits.a11y.styling.sheets import global_rules
from gate.audits.a11y.styling.styled_uses import with_declarations
from gate.core.errors import Unreadable
from gate.project.dom.element import Element
from gate.project.evaluate.assumptions import Assumptions, decide
from gate.project.evaluate.libraries.class_names import NO_SUCH_VARIANT, ClassList
from gate.project.evaluate.libraries.styled import StyledClass
from gate.project.evaluate.questions import Test
from gate.project.evaluate.stub_calls import OWN_STYLES
from gate.project.evaluate.values import Choice, Joined, Unknown, Value
from gate.project.project import Project, memoized
from gate.project.render.nodes import Tree, once_per_tree
from gate.project.tokens import apps
from gate.project.tokens.libraries.lookup import app_libraries
from gate.project.tokens.lookup import theme_for
from gate.project.tokens.stored_theme import app_theme

_STYLED_DOCUMENT = re.compile(r"<(?:html|body|div)\b[^>]*\s(?:class|style)=|<style")
# These are a plugin's or a framework's.
_FOREIGN = ("prose", "btn", "badge", "alert")
# Among settings of one such order, the later wins. Otherwise only a stylesheet's own order is known.
_MERGED, _CSS_IN_JS = "tailwind-merge", "CSS-in-JS"


class Conditional(Struct, gc=False):
    setting: Setting
    when: Conditions = ()
    order: str = ""


Settings = dict[Kind, list[Conditional]]


class Undecided(Exception):
    """The answer depends on a run-time test."""

    def __init__(self, test: Test) -> None:
        self.test = test


@once_per_tree
def styles_of(tree: Tree) -> "Styles":
    project, folder = tree.project, theme_for(tree.project, tree.path).folder
    return project.remember((Styles, folder), lambda: Styles(Colors(project, folder)))


class Styles:
    """Reads elements under one theme."""

    def __init__(self, colors: Colors) -> None:
        self.colors, self.project, self.theme = colors, colors.project, colors.theme

    @property
    def is_page_plain(self) -> bool:
        """A stylesheet gives the page a background, and nothing else is seen to."""
        return _is_page_plain(self.project, self.theme.folder)

    def of(self, element: Element) -> Settings:
        found: Settings | None = element.notes.get(self)
        if found is None:
            found = element.notes[self] = {}
            for conditional in self._read(element):
                found.setdefault(conditional.setting.kind, []).append(conditional)
        return found

    def of_tag(self, tag: str) -> list[Setting]:
        """What the stylesheets may give any element of a tag."""

        def read() -> list[Setting]:
            rules = (it for hook in (tag, "*") for it in global_rules(self.project, self.theme.folder, hook) or ())
            return self._of_rules(rules)

        return self.theme.remember((Styles.of_tag, tag), read)

    def winner(self, element: Element, kind: Kind, assumed: Assumptions, is_dark: bool) -> Setting | None:
        """The setting of a kind that holds on the element itself."""
        candidates = (element.notes.get(self) or self.of(element)).get(kind)
        if candidates is None:
            return None
        best: Conditional | None = None
        best_rank = -1
        for candidate in reversed(candidates):
            setting = candidate.setting
            rank = setting.rank + setting.is_dark_only
            is_settled = rank < best_rank or (rank == best_rank and best and _comes_after(best, candidate))
            if is_settled or (setting.is_dark_only and not is_dark) or not holds(candidate.when, assumed):
                continue
            is_tie = best is not None and rank == best_rank and not (setting.sheet and _comes_after(candidate, best))
            if is_tie and best is not None and best.setting.written != setting.written:
                # The order of the built stylesheet decides, not the attribute's.
                candidate = Conditional(Setting(kind))
            best, best_rank = candidate, rank
        return best.setting if best else None

    def _read(self, element: Element) -> list[Conditional]:
        names = element.attribute_names
        found: list[Conditional] = []
        sx = None
        if OWN_STYLES in names and (look := mui.look_of(element)) is not None:
            found += (Conditional(setting, (), _CSS_IN_JS) for setting in look.settings)
            sx = look.sx
        elif OWN_STYLES in names or not (element.tag or element.is_provider) or _has_unseen_classes(element):
            found += map(Conditional, unknown())
        elif "sx" in names:
            sx = element.get("sx") if mui.takes_sx(element) else Unknown("styles")
        if "className" in names:
            found += self._classes(element.get("className"), (), "")
        if "css" in names:
            found += self._declared(prop_declarations(element.get("css"), is_system=False))
        if sx:
            found += self._declared(prop_declarations(sx, is_system=True))
        if "style" in names:
            found += self._declared(prop_declarations(element.get("style"), is_system=False), rank=INLINE)
        for hook in sources.matching_attribute_hooks(element, self.theme):
            found += map(Conditional, self.theme.remember((Styles, "hook", hook), partial(self._of_hook, hook)))
        return found

    def _classes(self, value: Value, when: Conditions, order: str) -> list[Conditional]:
        settings: list[Setting] = []
        if type(value) is str:
            settings = self.theme.remember((Styles, value), partial(self._words, value))
        elif type(value) is Choice:
            options = ((value.yes, True), (value.no, False))
            return [it for o, answer in options if o for it in self._classes(o, (*when, (value.test, answer)), order)]
        elif type(value) is ClassList or type(value) is Joined:
            return self._class_list(value, when, order)
        elif type(value) is StyledClass:
            found = with_declarations(value, self._declared, self)
            return [Conditional(it.setting, when + it.when, it.order) for it in found] if when else found
        elif value is NO_SUCH_VARIANT:
            settings = [Setting(Kind.EXEMPT)]
        elif (rules := sources.rules_of_module_class(self.project, value)) is not None:
            settings = self._of_rules(rules)
        elif value and type(value) is not bool and not sources.is_forwarded(value):
            settings = unknown(PLAIN)
        return [Conditional(setting, when, "" if setting.sheet else order) for setting in settings]

    def _class_list(self, value: ClassList | Joined, when: Conditions, order: str) -> list[Conditional]:
        found: list[Conditional] = []
        if isinstance(value, ClassList):
            order = _MERGED if value.is_merged else order
        elif any(type(part) is str and part.endswith(("-", "[", ":", "/")) for part in value.parts):
            found += (Conditional(setting, when) for setting in unknown())
        for part in filter(None, value.parts):
            more = self._classes(part, when, order)
            if more and isinstance(part, Unknown) and part.is_from_props:
                # A caller may override what the element sets, which is still how it looks by default.
                kinds = {it.setting.kind for it in found}
                more = [it for it in more if it.setting.kind not in kinds]
            found += more
        return found

    def _words(self, text: str) -> list[Setting]:
        remember = self.theme.remember
        return [it for name in text.split() for it in remember((Setting, name), partial(self._of_class, name))]

    def _of_class(self, name: str) -> list[Setting]:
        if name in ("dark", "light"):
            return [Setting(Kind.EXEMPT)]
        is_foreign = bool(self.theme.tailwind) and name.startswith(_FOREIGN)
        utility = of_utility(self.colors, name) if self.theme.tailwind else []
        if not self.theme.defines_class(name):
            return utility if self.theme.tailwind and not is_foreign else unknown()
        is_whole = not (is_foreign or utility) and sources.is_wholly_own(self.project, self.theme, name)
        return self._of_hook(f".{name}") + ([] if is_whole else utility + unknown())

    def _of_hook(self, hook: str) -> list[Setting]:
        return self._of_rules(global_rules(self.project, self.theme.folder, hook) or ())

    def _of_rules(self, rules: Iterable[Declaration]) -> list[Setting]:
        return [setting for declaration in rules for setting in of_declaration(self.colors, declaration)]

    def _declared(self, found: Found, rank: int = PLAIN) -> list[Conditional]:
        return [
            Conditional(setting, conditions, _CSS_IN_JS)
            for it, conditions in found
            for setting in self.theme.remember((it, rank), partial(of_declaration, self.colors, it, rank))
        ]


@memoized
def _is_page_plain(project: Project, folder: str) -> bool:
    if "background" not in app_theme(project, folder).page or app_libraries(project, folder):
        return False
    documents = apps.own_files(project, folder, project.paths_ending(".html"))
    try:
        return not any(_STYLED_DOCUMENT.search(project.text(path)) for path in documents)
    except Unreadable:
        return False


def _has_unseen_classes(element: Element) -> bool:
    is_spread = element.is_open and "className" not in element.attribute_names
    return is_spread and not sources.is_forwarded(element.get("className"))


def _comes_after(later: Conditional, earlier: Conditional) -> bool:
    """Unless both are in a stylesheet, `later` must be the one that is written later."""
    first, second = earlier.setting, later.setting
    if first.sheet or second.sheet:
        return first.sheet == second.sheet and first.position < second.position
    return bool(later.order) and later.order == earlier.order


def holds(when: Conditions, assumed: Assumptions) -> bool:
    for test, wanted in when:
        answer = decide(test, assumed)
        if answer is None:
            raise Undecided(test)
        if answer is not wanted:
            return False
    return True
