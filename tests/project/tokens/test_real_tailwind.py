"""gate's reading of a theme, against what Tailwind compiles and Chromium then computes."""

import json
import re
from itertools import product

import pytest

from gate.project.tokens.color import Color
from gate.project.tokens.lookup import theme_for
from gate.project.tokens.script_tables import default_theme
from gate.project.tokens.stored_theme import app_notices
from tests.support import tailwind
from tests.support.browser import chromium
from tests.support.design import after_fixes, audit, component, project_of
from tests.support.repo import Repo

COLORS = """brand brand-soft brand-900 moss moss-light page edge panel ink hint red red-500 gray-200 blue-500 lime-400
white black grain nothing"""
NAMES = {
    "bg text border border-t divide ring outline fill stroke decoration caret from": COLORS + " transparent 2",
    "text": "2xs body sm base md 3xl 10xl center balance ellipsis",
    "bg": "cover center no-repeat clip-text gradient-to-r",
    "border": "dashed collapse box",
    "p mt gap-x space-y inset top": "0 px 4 4.5 4.3 13 gutter page huge",
    "rounded rounded-tl": "none xs sm md lg card full 4xl 5xl",
    "z": "0 50 60 drawer modal auto",
}
CLASSES = sorted(
    {f"{u}-{v}" for utilities, values in NAMES.items() for u, v in product(utilities.split(), values.split())}
)
# A canvas brings any colour to sRGB bytes.
MEASURE = """[...document.querySelectorAll("p")].map((p) => {
  const style = getComputedStyle(p), canvas = new OffscreenCanvas(1, 1).getContext("2d");
  const value = style[p.dataset.property];
  canvas.fillStyle = value;
  canvas.fillRect(0, 0, 1, 1);
  return /olor/.test(p.dataset.property) ? [...canvas.getImageData(0, 0, 1, 1).data] : parseFloat(value);
})"""


@pytest.fixture(scope="module", params=[3, 4])
def app(request, tmp_path_factory):
    repo = Repo(tmp_path_factory.mktemp("tailwind").resolve())
    tailwind.copy_app(request.param, repo.root)
    return request.param, repo, theme_for(project_of(repo), f"{tailwind.SOURCES[request.param]}/App.tsx")


@pytest.fixture(scope="module")
def page():
    with chromium() as page:
        yield page


def show(page, file, css, body, dark):
    file.write_text(f'<!doctype html><html class="{"dark" * dark}"><style>{css}</style><body>{body}')
    page.open(file)


@pytest.mark.parametrize("version", [3, 4])
def test_the_default_themes_are_tailwinds(version):
    assert default_theme(version) == json.loads(tailwind.default_theme(version))


def test_a_class_has_a_value_exactly_when_tailwind_compiles_it(app):
    version, repo, theme = app
    css = tailwind.compiled(version, repo.root, CLASSES).replace("\\", "")
    real = {name for name in CLASSES if re.search(rf"\.{re.escape(name)}(?![\w.-])", css)}
    read = {name for name in CLASSES if theme.has_value(theme.parse(name))}
    assert (theme.tailwind, app_notices(theme.project, theme.folder)) == (version, [])
    assert len(real) > 150 and len(CLASSES) - len(real) > 80
    assert real - read == set()
    # Any number is given the benefit of the doubt as a width or a position.
    assert read - real <= {
        "caret-2",
        "divide-2",
        "from-2",
        "border-transparent",
        "border-t-transparent",
        "divide-transparent",
    }


@pytest.mark.parametrize("dark", [False, True])
def test_values_are_what_the_browser_computes(app, page, dark, tmp_path):
    version, repo, theme = app
    expected = {}
    for utility, name in {"bg": "backgroundColor", "text": "color", "border": "borderTopColor"}.items():
        values = [token.name for token in theme.tokens(("color",))] + [
            "page",
            "edge",
            "ink/50",
            "brand/[.25]",
            "[#0af]",
        ]
        for text in (f"{utility}-{value}" for value in values):
            if isinstance(color := theme.class_color(theme.parse(text), dark), Color) and color.alpha:
                expected[text] = name, [*color[:3], color.alpha * 255]
    for utility, scale, name in (
        ("text", "font-size", "fontSize"),
        ("p", "spacing", "paddingTop"),
        ("z", "z-index", "zIndex"),
        ("rounded", "radius", "borderTopLeftRadius"),
    ):
        for token in theme.tokens((scale,)):
            if token.name not in ("", "auto", "full"):
                expected[f"{utility}-{token.name}"] = name, theme.length(token.value)
    body = "".join(f'<p class="{text}" data-property="{name}"></p>' for text, (name, _) in expected.items())
    show(page, tmp_path / "page.html", tailwind.compiled(version, repo.root, expected), body, dark)
    assert {"bg-panel", "text-ink", "bg-hint", "border-edge", "rounded-card", "p-gutter"} <= expected.keys()
    for (text, (_, value)), measured in zip(expected.items(), page.evaluate(MEASURE), strict=True):
        # A canvas stores translucent channels premultiplied, which costs precision.
        tolerance = 0.01 if not isinstance(value, list) else 1 if value[3] == 255 else 4
        assert measured == pytest.approx(value, abs=tolerance), text


def test_mechanical_fixes_leave_every_computed_style_as_it_was(app, page, tmp_path):
    version, repo, _ = app
    classes = (
        "bg-[#1e3a8a]", "bg-[#1E3A8A]/50", "text-[#171717]", "text-[#fff]", "bg-[rgba(30,58,138,0.5)]", "bg-[#fffbeb]",
        "p-[16px]", "-mt-[18px]", "ml-[-8px]", "gap-[1px]", "p-[13px]", "rounded-[6px]",
        "text-[15px]", "text-[14px]", "text-[14px] leading-6",
    )  # fmt: skip
    styles = (
        ("", "display: 'flex', paddingTop: 16", "display:flex;padding-top:16px"),
        ("p-2", "paddingTop: 16", "padding-top:16px"),
        ("flex", "width: '100%', fontWeight: 700", "width:100%;font-weight:700"),
        ("", "fontSize: 14", "font-size:14px"),
    )
    markup = [f'<p className="{text}"></p>' for text in classes]
    markup += [f'<p className="{text}" style={{{{ {written} }}}}></p>' for text, written, _ in styles]
    path = f"{tailwind.SOURCES[version]}/App.tsx"
    findings = audit(repo, {path: component("\n".join(markup))})
    assert sum(bool(finding.edits) for finding in findings) >= 11

    def computed(source, dark):
        for _, written, css in styles:
            source = source.replace(f"{{{{ {written} }}}}", f'"{css}"')
        body = "".join(re.findall("<p .*</p>", source)).replace("className", "class")
        css = tailwind.compiled(version, repo.root, re.findall(r'[^\s"]+', body))
        show(page, tmp_path / "page.html", css, body, dark)
        return page.evaluate("""[...document.querySelectorAll("p")].map((p) => {
          const style = getComputedStyle(p), canvas = new OffscreenCanvas(1, 1).getContext("2d");
          const bytes = (value) => { canvas.reset(); canvas.fillStyle = value; canvas.fillRect(0, 0, 1, 1);
            return canvas.getImageData(0, 0, 1, 1).data.join(); };
          return [...style].filter((name) => !name.startsWith("--")).map((name) =>
            name + ":" + (name.endsWith("color") ? bytes(style[name]) : style[name]));
        })""")

    for dark in (False, True):
        assert computed(after_fixes(repo, findings, path), dark) == computed((repo.root / path).read_text(), dark)
