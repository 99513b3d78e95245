import re
from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom import aria
from gate.project.dom.element import Element

_CONTACT = "tel(?:-country-code|-national|-area-code|-local(?:-prefix|-suffix)?|-extension)?|email|impp"
_OTHER = (
    "name|honorific-(?:prefix|suffix)|(?:cc-)?(?:given|additional|family)-name|nickname|username"
    "|(?:new|current)-password|one-time-code|organization(?:-title)?|street-address"
    "|address-line[123]|address-level[1-4]|country(?:-name)?"
    "|postal-code|cc-(?:name|number|exp(?:-month|-year)?|csc|type)|transaction-(?:currency|amount)|language"
    "|bday(?:-day|-month|-year)?|sex|url|photo"
)
_VALID = (
    rf"on|off|(?:section-\S* )?(?:(?:shipping|billing) )?"
    rf"(?:(?:(?:home|work|mobile|fax|pager) )?(?:{_CONTACT})|{_OTHER})(?: webauthn)?"
)
_NOT_FILLED = ("hidden", "button", "submit", "reset", "image", "checkbox", "radio", "file")


@rule(severity="warning", wcag=["1.3.5"], act=["73f2c2"], replaces=["jsx-a11y/autocomplete-valid"], on=["autoComplete"])
def autocomplete(element: Element) -> Iterator[Hit]:
    """`autoComplete` has a value that browsers do not know.

    They cannot fill the field in, which people with motor or memory impairments rely on.

    Bad:  <input aria-label="Phone" autoComplete="phone" />
    Good: <input aria-label="Phone" autoComplete="tel" />
    """
    value = " ".join((element.text("autoComplete") or "").lower().split())
    if not value or element.tag not in ("input", "select", "textarea") or re.fullmatch(_VALID, value):
        return
    is_disabled = aria.is_set(element, "disabled") or element.text("aria-disabled") == "true"
    if not is_disabled and element.text("type") not in _NOT_FILLED and element.is_displayed:
        fix = 'Use a token from the HTML standard, such as "email", "tel" or "current-password", or "off".'
        yield Hit(element, f'has autoComplete="{value}", which browsers do not know', fix)
