"""Where a stub, or what gate makes of it, differs from the real package."""

import re

# What the cases write. Any other word of a name is the library's own.
_WORDS = re.compile(r"Content|Spoken|Hint|Nearby|Caption|Given")
_NAMING = """button-name link-name label select-name image-alt role-img-alt svg-img-alt input-button-name
    input-image-alt aria-command-name aria-input-field-name aria-toggle-field-name aria-progressbar-name aria-meter-name
    aria-dialog-name aria-tab-name empty-heading summary-name"""
# The defects that both must find, by the rules of axe-core that stand for them.
_BOTH_FIND = {"no name": _NAMING.split(), "nested-interactive": ["nested-interactive"]}
# The defects that gate may report only where axe-core does.
_CONFIRMED_BY = {
    "aria-allowed-attribute": ["aria-allowed-attr"],
    "aria-allowed-role": ["aria-allowed-role"],
    "aria-prohibited-name": ["aria-prohibited-attr"],
    "aria-required-children": ["list"],
    "hidden-focusable": ["aria-hidden-focus"],
}
AXE_RULES = [rule for rules in (_BOTH_FIND | _CONFIRMED_BY).values() for rule in rules]
# Mistakes that a case makes on purpose, and that no rule of axe-core's is about.
_UNCONFIRMABLE = {"aria-prohibited-name", "broken-reference"}


def differences(jsx, real, stub, findings):
    """Each as its kind and a description. Where the stub says that it does not know, gate need only be silent."""
    if "error" in stub:
        yield "tree", f"the stub throws {stub['error']}"
        return
    rules = {finding.rule for finding in findings}
    if "aria-label=" in jsx and any(it.component and 'aria-label="…"' in it.fix for it in findings):
        yield "advice", "gate advises `aria-label`, which does not work here. Say what does, with `nameWith`"
    found = {_defect(rule) for rule in rules} - _UNCONFIRMABLE
    confirmed = {name for name, ids in (_BOTH_FIND | _CONFIRMED_BY).items() if set(ids) & set(real["violations"])}
    missed = set() if stub["isUnknown"] else (confirmed & _BOTH_FIND.keys()) - found
    if missed or found - confirmed:
        yield "findings", f"gate reports {sorted(rules)}, and axe-core {real['violations']}"
    if stub["isUnknown"]:
        return
    stubbed = _tree(stub)
    # A stub may leave out what the library adds and names by itself, such as a close button.
    actual = [node for node in _tree(real) if node[1] != "its own" or node in stubbed]
    if sorted(set(actual)) != sorted(set(stubbed)) or real["isContentRead"] != stub["isContentRead"]:
        yield "tree", f"really {actual, real['isContentRead']}, in the stub {stubbed, stub['isContentRead']}"
    if real.get("look") and stub.get("look") and real["look"]["isPainted"] and not stub["look"]["hasOwnStyles"]:
        yield "styles", "the library colours its content, and the stub has no `ownStyles()`"


def _defect(rule):
    is_naming = rule.endswith(("-name", "-label", "-alt")) and rule not in ("aria-prohibited-name", "label-in-name")
    return "no name" if is_naming else rule


def _tree(rendered):
    return [(node["role"], _name(node["name"]), node["isTabbable"]) for node in rendered["nodes"]]


def _name(name):
    return " ".join(sorted(set(_WORDS.findall(name)))) or ("its own" if name else "")
