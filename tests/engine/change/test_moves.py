"""Old findings that leave their file, their component or their element."""

import pytest

from tests.support.marked import TAILWIND, places, staged


def component(name, markup, props="", imports=()):
    head = "".join(f'import {{ {it} }} from "./{it}";\n' for it in imports)
    return f"{head}export const {name} = ({{ {props} }}) => (\n<div>\n{markup}\n</div>\n);\n"


def files(**markups):
    """A component for each, which imports the others that it calls. None removes its file."""
    return {
        f"src/{name}.tsx": markup and component(name, markup, imports=[it for it in markups if f"<{it}" in markup])
        for name, markup in markups.items()
    }


TEXT = "<p>Text</p>"
REMOVE = "<button onClick={%s}><svg /></button>"
FIELD = '<input className="input" value={%s} onChange={set} />'
SECTION = "<h2>Address</h2>\n<span>Street</span>\n<input value={%s} />\n<span>Town</span>\n<input value={%s} />"
FORWARDS, KEEPS = "export const Pic = (props) => <img {...props} />;", "export const Pic = (p) => <img src={p.src} />;"
CALLERS = files(A='<Pic src="a.png" />', B='<Pic src="b.png" />', Pic=TEXT)

OLD = {
    "inlined": (files(A="<Del go={remove} />", Del=REMOVE % "go"), files(A=REMOVE % "remove", Del=None)),
    "inlined at each call": (
        files(A="<Del go={a} />\n<Del go={b} />", B="<Del go={c} />", Del=REMOVE % "go"),
        files(A=f"{REMOVE % 'a'}\n{REMOVE % 'b'}", B=REMOVE % "c", Del=None),
    ),
    "extracted": (files(A=REMOVE % "remove"), files(A="<Del go={remove} />", Del=REMOVE % "go")),
    "extracted two levels deep": (
        files(A=REMOVE % "remove"),
        files(A="<Bar act={remove} />", Bar="<Del go={act} />", Del=REMOVE % "go"),
    ),
    "extracted behind memo": (
        files(A=REMOVE % "remove"),
        {
            "src/A.tsx": 'import Bin from "./Del";\n' + component("A", "<Bin go={remove} />"),
            "src/Del.tsx": f"const Del = ({{ go }}) => {REMOVE % 'go'};\nexport default memo(Del);",
        },
    ),
    "extracted into a wrapper, so that the call is at fault": (
        files(A="<img src={photo} />"),
        files(A="<Pic url={shot} />", Pic=TEXT)
        | {"src/Pic.tsx": "export const Pic = ({ url, ...rest }) => <img src={url} {...rest} />;"},
    ),
    "a section moved to a file that another renders": (
        files(A=f"{TEXT}\n{SECTION % ('form.line', 'form.place')}", B="<hr />"),
        files(A=TEXT, B="<hr />\n<Address />", Address=SECTION % ("first", "second")),
    ),
    "a file and its variables renamed": (
        {"src/A.tsx": "export const A = ({ a }) => <img src={a} />;"},
        {"src/A.tsx": None, "src/ui/B.tsx": "export const B = ({ b }) => <img src={b} />;"},
    ),
    "its icon renamed": (
        files(A="<button><Bin /></button>", Bin="<svg />"),
        files(A="<button><Waste /></button>", Bin=None, Waste="<svg />"),
    ),
    "blame shifts to the callers": (CALLERS | {"src/Pic.tsx": KEEPS}, {"src/Pic.tsx": FORWARDS}),
    "blame shifts to the definition": (CALLERS | {"src/Pic.tsx": FORWARDS}, {"src/Pic.tsx": KEEPS}),
}
NEW = {
    "one mended, and one of its class added": (
        files(A=FIELD % "query", B=TEXT),
        files(A=f"<label>Search{FIELD % 'query'}</label>", B=f"{TEXT}\n{FIELD % 'secret'}"),
        "src/B.tsx:4 form-label",
    ),
    "one mended, and its twin added": (
        files(A=FIELD % "query", B=TEXT),
        files(A=f"<label>Search{FIELD % 'query'}</label>", B=f"{TEXT}\n{FIELD % 'query'}"),
        "src/B.tsx:4 form-label",
    ),
    "one removed, and one of its class added": (
        files(A=f"<h2>Find</h2>\n{FIELD % 'query'}\n<button>Go</button>", B=TEXT),
        files(A=TEXT, B=f"<h2>Log in</h2>\n{FIELD % 'secret'}\n<button>Go</button>"),
        "src/B.tsx:4 form-label",
    ),
    "inlined, while the component stays": (
        files(A="<Del go={remove} />", Del=REMOVE % "go"),
        files(A=REMOVE % "remove"),
        "src/A.tsx:3 button-name",
    ),
    "replaced by a component with another picture": (
        files(A="<img src={user.avatar} />"),
        files(A="<Chart />", Chart="<img src={post.chart} />"),
        "src/Chart.tsx:3 img-alt",
    ),
    "another imported picture": (
        {"src/A.tsx": 'import logo from "./logo.png";\nexport const A = () => <img src={logo} />;'},
        {"src/A.tsx": 'import hero from "./hero.png";\nexport const A = () => <img src={hero} />;'},
        "src/A.tsx:2 img-alt",
    ),
    "blame shifts to the callers, and one is added": (
        CALLERS | {"src/Pic.tsx": KEEPS},
        files(C='<Pic src="c.png" />', Pic=TEXT) | {"src/Pic.tsx": FORWARDS},
        "src/C.tsx:4 img-alt",
    ),
    "blame shifts to the definition, which breaks a sound caller": (
        CALLERS | files(C='<Pic src="c.png" alt="C" />', Pic=TEXT) | {"src/Pic.tsx": FORWARDS},
        {"src/Pic.tsx": KEEPS},
        "src/Pic.tsx:1 img-alt",
    ),
}


@pytest.mark.parametrize(("before", "after"), OLD.values(), ids=OLD)
def test_an_old_finding_that_moved_does_not_block(repo, before, after):
    repo.commit(before)
    result = staged(repo, after)
    assert (places(result), result.fixed) == ([], 0)
    assert result.existing > 0


@pytest.mark.parametrize(("before", "after", "expected"), NEW.values(), ids=NEW)
def test_what_only_looks_like_a_move_blocks(repo, before, after, expected):
    repo.commit(before)
    assert places(staged(repo, after)) == [expected]


RED, MENDED = '<b className="p-2 text-[#c00] underline">Late</b>', '<b className="p-2 text-brand underline">Late</b>'
OTHER = '<i className="text-[#c00]">Due</i>'
VALUES = {
    "moved with its element": (files(A=TEXT, B=f"<hr />\n{RED}"), []),
    "handed to its parent": (files(A='<span className="text-[#c00]"><b className="p-2 underline">Late</b></span>'), []),
    "hoisted into another file": (
        {
            "src/A.tsx": 'import { late } from "./look";\n' + component("A", "<b className={late}>Late</b>"),
            "src/look.ts": 'export const late = clsx("text-[#c00]");',
        },
        [],
    ),
    "mended, and used in another file": (files(A=MENDED, B=f"<hr />\n{OTHER}"), ["src/B.tsx:4 hardcoded-color"]),
    "mended, and used on another element": (files(A=f"{MENDED}\n{OTHER}"), ["src/A.tsx:4 hardcoded-color"]),
    "removed, and used in another file": (files(A=TEXT, B=f"<hr />\n{OTHER}"), ["src/B.tsx:4 hardcoded-color"]),
}


@pytest.mark.parametrize(("after", "expected"), VALUES.values(), ids=VALUES)
def test_a_value_is_old_only_where_it_can_be_followed(repo, after, expected):
    repo.commit(TAILWIND | files(A=RED, B="<hr />"))
    result = staged(repo, after, only=("design",))
    assert (places(result), result.existing) == (expected, 0 if expected else 1)
