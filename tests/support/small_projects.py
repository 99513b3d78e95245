"""Small projects for property tests: for each path, the versions that it can have. None is its absence."""

import json

from hypothesis import strategies

PHOTOS = [
    'export const Photo = ({ alt = "", ...rest }) => <img alt={alt} {...rest} />;',
    "export const Photo = (props) => <img {...props} />;",
    "// Moved down.\n\nexport const Other = () => <hr />;\nexport const Photo = (props) => <img {...props} />;",
    "export const Photo = ({ src }) => <img src={src} />;",
    "export const Picture = (props) => <img {...props} />;",
    'const Safe = (p) => <img alt="" {...p} />;\nconst Bare = (p) => <img {...p} />;\nexport { Safe as Photo };',
    'const Safe = (p) => <img alt="" {...p} />;\nconst Bare = (p) => <img {...p} />;\nexport { Bare as Photo };',
    'import { ALT } from "../words";\nexport const Photo = (props) => <img alt={ALT} {...props} />;',
    'export const Photo = (props) => <img {...props} />;\nPhoto.defaultProps = { alt: "" };',
    'export let Photo = (props) => <img {...props} />;\nPhoto = (props) => <img alt="" {...props} />;',
    "export const Photo = (props) => <img {...props} ;",
]
PATHS = "".join('<path d="M0 0" />' for _ in range(25))
USES = [
    ('{ Photo } from "@/ui"', '<Photo src="a" />'),
    ('{ Photo } from "./ui"', '<Photo src="b" />'),
    ('* as ui from "./ui/index"', '<ui.Photo src="c" />'),
    ('{ Photo as Shot } from "@acme/kit"', '<Shot src="d" />'),
    ('{ Photo as Old } from "./legacy/photo"', '<Old src="e" />'),
    ('{ Photo as Kept } from "./common"', '<Kept src="f" />'),
    ('Frame from "./Frame"', '<Frame src="g" />'),
    ('{ Field } from "./Field"', "<label>Name <Field /></label>"),
    ('{ Field as Bare } from "./Field"', "<div><Bare /></div>"),
    ('Row from "./Row"', "<label>Row <Row /></label>"),
    ('{ Label } from "./Label"', '<p><Label to="a" /><input id="a" /></p>'),
    ('{ CLOSE } from "./words"', "<button aria-label={CLOSE}><svg /></button>"),
    ('{ useTitle } from "./words"', "<button title={useTitle}><svg /></button>"),
    ('{ attributes } from "./words"', "<button {...attributes()}><svg /></button>"),
    ('en from "./en.json"', "<button aria-label={en.close}><svg /></button>"),
    ('{ Logo } from "./Logo"', '<a href="/"><Logo /></a>'),
    ('Mark from "./mark.svg"', '<a href="/home"><Mark /></a>'),
    ('{ Card } from "./Card"', '<Card><p className="text-gray-700">Text</p></Card>'),
    ('{ Badge } from "./Badge"', "<Badge />"),
    ('{ Pill } from "./Pill"', "<Pill>Text</Pill>"),
    ('css from "./tag.module.css"', "<p className={css.tag}>Text</p>"),
    ('"./index.css"', '<p className="bg-card text-muted">Text</p><p className="text-gray-400">Text</p>'),
    ('"./index.css"', '<p className="bg-white text-brand">Text</p>'),
    ('"./index.css"', '<p className="bg-[#1e3a8a] z-[70] text-blue-500 text-(--ink)" style={{ padding: 16 }} />'),
]


def _page(uses, head=""):
    imports = "".join(f"import {imported};\n" for imported, _ in uses)
    markup = "".join(f"    {markup}\n" for _, markup in uses)
    return f"{head}{imports}export const Page = () => (\n  <main>\n{markup}  </main>\n);\n"


def _sheet(theme):
    return f'@import "tailwindcss";\n@config "../tailwind.config.js";\n@theme {{ {theme} }}\n'


_SEMANTIC = "--color-foreground: #111; --color-muted: #555; --color-card: #fff; --color-accent: #05a;"
VERSIONS = {
    "package.json": [
        json.dumps({"version": version, "devDependencies": {"tailwindcss": tailwind}})
        for version, tailwind in (("1.0.0", "^4.1.0"), ("1.0.1", "^4.1.0"), ("1.0.0", "^3.4.0"))
    ],
    "gate.toml": [None, 'exclude = ["src/legacy/**"]', 'exclude = ["src/legacy/**", "src/ui/**"]'],
    "tsconfig.json": [
        *(json.dumps({"compilerOptions": {"paths": {"@/*": [f"./{name}/*"]}}}) for name in ("src", "lib")),
        json.dumps({"compilerOptions": {"paths": {"@/ui": ["./src/ui/other.tsx"]}}}),
        None,
    ],
    "packages/kit/package.json": [
        *(json.dumps({"name": "@acme/kit", "exports": {".": f"./{name}.tsx"}}) for name in ("one", "two")),
        None,
    ],
    "packages/kit/one.tsx": PHOTOS[:2],
    "packages/kit/two.tsx": PHOTOS[1::-1],
    "lib/ui.tsx": [*PHOTOS[1::-1], None],
    "src/ui.tsx": [None, *PHOTOS[:2]],
    "src/ui/photo.tsx": [*PHOTOS, None],
    "src/ui/other.tsx": [*PHOTOS[1:], PHOTOS[0], None],
    "src/ui/index.ts": [
        'export * from "./photo";',
        'export * from "./other";',
        'export * from "./more";',
        'export { Photo } from "./other";\nexport * from "./photo";',
        'export { Picture as Photo } from "./photo";',
        None,
    ],
    "src/ui/more.ts": ['export * from "./photo";', 'export * from "./other";\nexport * from "./index";', None],
    "src/legacy/photo.tsx": [*PHOTOS[:4], None],
    "src/common.js": [
        'module.exports = { Photo: require("./ui/photo").Photo };',
        'exports.Photo = require("./ui/other").Photo;',
        "exports.Photo = (props) => <img {...props} />;",
    ],
    "src/Frame.tsx": [
        'import { Photo } from "./ui";\nexport default (props) => <figure><Photo {...props} /></figure>;',
        'import { Photo } from "./ui";\nexport default function Frame(props) { return <Photo alt="" {...props} />; }',
        'import { lazy } from "react";\nexport default lazy(() => import("./ui").then((m) => ({ default: m.Photo })));',
    ],
    "src/Field.tsx": [
        "export const Field = () => <input />;",
        'export const Field = () => <input title="A" />;',
        "// Moved down.\nexport const Field = (props) => <input {...props} />;",
    ],
    "src/Row.tsx": [
        'import { Field } from "./Field";\nexport default function Row() { return <span><Field /></span>; }',
        'import { Field } from "./Field";\nexport default function Row() { return <label>A <Field /></label>; }',
        "export default function Row() { return <span />; }",
        None,
    ],
    "src/Label.tsx": [
        "export const Label = ({ to }) => <label htmlFor={to}>Name</label>;",
        "export const Label = () => <span>Name</span>;",
    ],
    "src/words.ts": [
        'export const ALT = "A", CLOSE = "Close", useTitle = "Go";\nexport const attributes = () => ({ title: "A" });',
        'export const ALT = "A", CLOSE = "", useTitle = "";\nexport const attributes = () => ({ title: "A" });',
        'const none = { a: "" };\nexport const { a: CLOSE, ALT } = none;\nexport const attributes = () => ({});',
        'const none = { a: "Shut" };\nexport const { a: CLOSE, ALT } = none;\nexport const attributes = () => ({});',
        None,
    ],
    "src/en.json": ['{ "close": "Close" }', '{ "dismiss": "Close" }', None],
    "src/Logo.tsx": [f"export const Logo = () => <svg>{title}{PATHS}</svg>;" for title in ("<title>A</title>", "")],
    "src/mark.svg": ["<svg><title>Acme</title></svg>", "<svg></svg>", None],
    "src/Card.tsx": [
        f'export const Card = ({{ children }}) => <div className="{look}">{{children}}</div>;'
        for look in ("bg-white", "bg-black", "bg-brand", "bg-card text-foreground border-muted text-muted bg-accent")
    ],
    "src/Badge.tsx": ['export const Badge = () => <b className="bg-white text-brand" style={{ margin: 8 }}>New</b>;'],
    "src/Pill.tsx": [
        'import styled from "styled-components";\nimport { brand } from "../colors";\n'
        "export const Pill = styled.b`color: ${brand}; background: #fff;`;"
    ],
    "src/tag.module.css": [f".tag {{ color: {color}; background: #fff; }}" for color in ("#111", "#ccc")],
    "src/Mail.tsx": [
        None,
        'import { Html } from "@react-email/components";\nimport { Badge } from "./Badge";\n'
        "export const Mail = () => <Html><Badge /></Html>;",
    ],
    "src/index.css": [
        _sheet("--color-brand: #1e3a8a;"),
        "/* Moved down. */\n" + _sheet("--color-brand: #1e3a8a;"),
        _sheet("--color-brand: #ccc; --z-index-a: 70;"),
        _sheet(f"--color-brand: #1e3a8a; {_SEMANTIC}") + ":root { --ink: #222; }",
        _sheet(_SEMANTIC.replace("#555", "#888")) + "body { background: #fff; }",
        _sheet(""),
        "@tailwind base;\n@tailwind utilities;",
        None,
    ],
    "tailwind.config.js": [
        None,
        'import * as colors from "./colors";\nexport default { theme: { extend: { colors } } };',
    ],
    "colors/index.js": ['export * from "./brand";', 'export const brand = "#111";'],
    "colors/brand.js": ['export const other = "#111";', 'export const other = "#111", brand = "#ddd";'],
}
PAGES = [f"src/{name}.tsx" for name in ("Home", "Shop", "Help")]

_page_text = strategies.builds(
    _page,
    strategies.lists(strategies.sampled_from(USES), unique=True, max_size=8),
    strategies.sampled_from(["", "// A comment.\n"]),
)
_versions = {path: strategies.sampled_from(versions) for path, versions in VERSIONS.items()}

# One page uses everything, so that nearly every edit has something to break.
projects = strategies.fixed_dictionaries(
    _versions
    | dict.fromkeys(PAGES, _page_text)
    | {"src/All.tsx": strategies.sampled_from([_page(USES[1:]), _page([USES[0], *USES[2:7], *USES[8:]])])}
)
_write = strategies.one_of(
    *(strategies.tuples(strategies.just(path), versions) for path, versions in _versions.items()),
    *(strategies.tuples(strategies.just(path), _page_text | strategies.none()) for path in PAGES),
)
# A change: what to write to some paths, and the files to rename.
changes = strategies.tuples(
    strategies.lists(_write, min_size=1, max_size=4).map(dict),
    strategies.lists(
        strategies.tuples(
            strategies.sampled_from([*PAGES, "src/ui/photo.tsx", "src/legacy/photo.tsx", "src/Row.tsx"]),
            strategies.sampled_from([*PAGES, "src/ui/other.tsx", "src/Moved.tsx", "src/legacy/Moved.tsx"]),
        ),
        max_size=1,
    ),
)
