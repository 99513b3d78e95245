"""Finds the description of a package's component."""

from functools import cache

from gate.project.evaluate.libraries.icons import ICON_PACKAGES, icon
from gate.project.evaluate.libraries.part import CHILDREN, PORTAL, TEXT, Part
from gate.project.evaluate.values import External

_LINK = Part("a", attributes={"href": "/"}, renames={"to": "href"}, mark="link", opaque_props=("component",))
_ROUTER = {"Link": _LINK, "NavLink": _LINK, "Form": Part("form")}
_IMAGE = {"default": Part("img")}
_MOTION = dict.fromkeys(("AnimatePresence", "LayoutGroup", "MotionConfig", "LazyMotion"), CHILDREN)

PACKAGES: dict[str, dict[str, Part]] = {
    "next/image": _IMAGE,
    "next/legacy/image": _IMAGE,
    "next/link": {"default": _LINK},
    "next/form": {"default": Part("form")},
    "next/head": {"default": PORTAL},
    "next/document": {"Html": Part("html", attributes={"lang": "en"}), "Head": Part("head")},
    "@docusaurus/Link": {"default": _LINK},
    **dict.fromkeys(("react-router", "react-router-dom", "@remix-run/react", "@tanstack/react-router"), _ROUTER),
    **dict.fromkeys(("gatsby", "wouter", "@reach/router", "@inertiajs/react", "next-view-transitions"), _ROUTER),
    **dict.fromkeys(("framer-motion", "motion/react"), _MOTION),
    "react-hook-form": {"FormProvider": CHILDREN, "Controller": Part(content=("render",), mark="controller")},
    "react-i18next": {"Trans": Part("span", adds_text=True, content=())},
    "react-intl": dict.fromkeys(("FormattedMessage", "FormattedNumber", "FormattedDate"), TEXT),
    **{name: {"Trans": TEXT, "Plural": TEXT} for name in ("@lingui/react", "@lingui/react/macro", "@lingui/macro")},
    "react-textarea-autosize": {"default": Part("textarea")},
    "styled-components": {"ThemeProvider": CHILDREN},
    "@emotion/react": {"ThemeProvider": CHILDREN},
    "@emotion/styled": {},
    **{name: {} for name in ("clsx", "classnames", "tailwind-merge", "class-variance-authority", "tailwind-variants")},
}


def own_names(external: External) -> tuple[str, ...]:
    """`React.memo` is `memo`, however React was imported."""
    names = external.names
    return names[1:] if len(names) > 1 and names[0] == "default" else names


def find_part(external: External) -> Part | None:
    return _built_in(external.package, own_names(external))


@cache
def _built_in(package: str, names: tuple[str, ...]) -> Part | None:
    if not names:
        return None
    if ICON_PACKAGES.match(package):
        return icon(names)
    if package in ("framer-motion", "motion/react", "motion/react-client", "motion/react-m", "@react-spring/web"):
        is_element = names[-1].islower() and names[:-1] in (("motion",), ("m",), ("animated",), ("a",), ())
        return Part(names[-1], mark="animated") if is_element else _MOTION.get(names[0])
    if package in PACKAGES:
        return PACKAGES[package].get(".".join(names))
    return None
