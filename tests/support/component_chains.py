"""Small projects of components that wrap one another. Each `$name` in them stands for a name of the project's own."""

import re
from string import Template

from hypothesis import strategies

from gate.core.cache import Cache
from gate.engine.audit.file_audit import Auditor
from gate.engine.catalog import builtin_rules
from gate.engine.workspace import Workspace, read_config
from gate.project.project import Project
from gate.vcs.change import whole_tree
from tests.support.marked import TAILWIND

LEAVES = [
    "<button aria-label={$text}><svg /></button>",
    "<button onClick={$act}>{children}</button>",
    "<button {...$helper($text)}><svg /></button>",
    "<button title={$useHook($text).$field}><svg /></button>",
    "<button><$Glyph /></button>",
    '<a href="/">{$text}</a>',
    "<img alt={$text} />",
    "<input />",
    "<input id={$text} />",
    "<input {...$rest} />",
    '<>{$text && <label htmlFor="a">{$text}</label>}<input id="a" /></>',
    "<div onClick={$act}>{children}</div>",
    "<div onClick={($event) => $flag && $act($event.target.dataset)}>Open</div>",
    "<div onClick={($event) => $event.target === $event.currentTarget && $act()}>Open</div>",
    '<div className={$flag ? "a" : "b"} onClick={() => $act()}>Open</div>',
    '<span className="text-gray-300">{$text}</span>',
    '<p className={$flag ? "text-gray-300" : "text-black"}>Words</p>',
    '<p className={cn("bg-white text-gray-300", $text)}>Words</p>',
    '<div role="tab">Words</div>',
    "<p>{$useMarkup($text)}</p>",
    "<p>{$useMarkup($rest.title)}</p>",
    "<p>{$useMarkup()}</p>",
]
SURROUNDINGS = [
    "%s",
    "<div>$padding%s</div>",
    "<div>$padding%s</div>",
    '<div className="bg-white">$padding%s</div>',
    "<label>Name %s</label>",
    "<button>%s</button>",
    '<div aria-hidden="true">%s</div>',
    '<div role="tablist">%s</div>',
    "<>{$text && %s}</>",
    "<>{$flag ? <p>%s</p> : <hr />}</>",
    '<><label htmlFor="Given">Name</label>%s</>',
    '<$Foreign title="Hint">%s</$Foreign>',
    "<p>{$frame(() => %s)}</p>",
    "<Slot {...$rest}>%s</Slot>",
]
TEXTS = ["", '$text="Given"', '$text=""', "$text={$text}", "$text={$helper($text).title}", "$text={window.name}"]
TEXTS += ["$text={$flag ? window.name : window.title}", "$text={$flag ? window.name : undefined}"]
OTHERS = ["", "$act={$act}", "$flag", "$flag={$flag}", "{...$rest}"]
CHILDREN = ["", "Words", "<svg />", "{children}", "{$text}"]
IMPORTS = ['import $Callee from "./$callee";', 'const $Callee = lazy(() => import("./$callee"));']

_HEAD = """import { lazy } from "react"; import cn from "clsx"; import { Hint as $Foreign } from "some-kit";
import { $helper, $useHook, $useMarkup, $frame, $Glyph } from "./$helpers"; import { Slot } from "@radix-ui/react-slot";
"""
_HELPERS = """export const $helper = ($value) => ({ title: $value });
export function $useHook($value) { return { $field: $value }; }
export const $Glyph = () => <svg />;
export const $useMarkup = ($value) => <b><img alt={$value} /><i className="text-gray-300">Words</i></b>;
export const $frame = ($draw) => <div>{$draw()}</div>;"""
_COMPONENT = "export default function $Own({ $text, $act, $flag, children, ...$rest } = {}) {\nreturn %s;\n}"

# Words that a guess from names would be tempted by.
_WORDS = ["label", "caption", "icon", "logo", "props", "attrs", "isMobile", "isDisabled", "selected", "noop", "overlay"]
_WORDS += ["backdrop", "provider", "field", "button", "hidden", "classes", "styles", "render", "handle", "utils", "x"]


@strategies.composite
def projects(draw):
    def pick(choices):
        return draw(strategies.sampled_from(choices))

    files = {"$helpers": _HELPERS}
    for index in range(draw(strategies.integers(3, 6))):
        body, head = pick(LEAVES), ""
        if index:
            callee = draw(strategies.integers(max(0, index - 2), index - 1))
            body = f"<$Callee {pick(TEXTS)} {pick(OTHERS)}>{pick(CHILDREN)}</$Callee>"
            head = pick(IMPORTS).replace("$callee", f"$file{callee}")
        files[f"$file{index}"] = f"{_HEAD}{head}\n" + _COMPONENT % (pick(SURROUNDINGS) % body)
    return files


def plain_names(files):
    return {name: name for name in sorted(set(re.findall(r"\$(\w+)", " ".join([*files, *files.values()]))))}


@strategies.composite
def other_names(draw, files):
    """React's conventions hold: a component starts with a capital, and a hook with `use`."""
    names = {}
    for name in plain_names(files):
        word = draw(strategies.sampled_from(_WORDS))
        capital = word[0].upper() + word[1:]
        word = f"use{capital}" if name.startswith("use") else capital if name[0].isupper() else word
        while word.lower() in map(str.lower, names.values()):
            word = f"useA{word[3:]}" if name.startswith("use") else ("My" if name[0].isupper() else "my") + word
        names[name] = word
    return names


class InMemory:
    """Audits such projects without writing them."""

    def __init__(self, repo):
        repo.write(TAILWIND)
        self._workspace = Workspace(repo.root, use_cache=False)

    def __enter__(self):
        self._snapshot = whole_tree(self._workspace.__enter__().repository).after
        return self

    def __exit__(self, *error):
        self._workspace.__exit__(*error)

    def findings(self, files, names, padding=""):
        """Each by the file's `$name`, its line and its rule."""
        words = names | {"padding": padding}
        paths = {file: f"src/{Template(file).substitute(words)}.tsx" for file in files}
        overlay = {paths[file]: Template(text).substitute(words).encode() for file, text in files.items()}
        project = Project(self._snapshot.with_overlay(overlay), read_config(self._snapshot), Cache(None))
        auditor = Auditor(project, list(builtin_rules(["a11y"]).values()))
        audits = {file: auditor.audit(path) for file, path in paths.items()}
        assert not any(audit.unchecked for audit in audits.values())
        return sorted((file, found.line, found.rule) for file, audit in audits.items() for found in audit.findings)
