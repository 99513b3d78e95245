import pytest

from tests.support.marked import TAILWIND, check

CN = """import { clsx } from "clsx";
    import { twMerge } from "tailwind-merge";
    import { cva } from "class-variance-authority";
    const cn = (...parts) => twMerge(clsx(parts));
"""
CASES = {
    "inheritance, opacity and size": """
        export const Page = () => (<main className="bg-white text-gray-900">
          <p className="text-gray-400">Faint, with <a href="/">a link</a></p> {/* ! color-contrast */}
          <p className="bg-gray-800">Dark on dark</p> {/* ! color-contrast */}
          <p className="text-white">White on white</p> {/* ! color-contrast */}
          <p className="text-gray-300 dark:bg-gray-200">Fails twice</p> {/* ! color-contrast */}
          <p className="text-black/30">Faded</p> {/* ! color-contrast */}
          <p className="opacity-30">Faded</p> {/* ! color-contrast */}
          <p className="bg-black/90 text-white">Nearly opaque</p>
          <p className="text-2xl text-blue-500">Large</p>
          <p className="text-xl font-bold text-blue-500">Large and bold</p>
          <p className="text-xl text-blue-500">Not large enough</p> {/* ! color-contrast */}
          <p className="text-gray-900 hover:text-gray-200">Passing state</p>
          <p className="text-gray-300">·</p>
        </main>);""",
    "what the source does not prove": """
        import { Card } from "some-kit";
        export const Page = ({ a, b, icon, tone }) => (<main className="bg-white">
          <Card><p className="text-gray-100">On a third-party surface</p></Card>
          <p className="absolute text-gray-100">Over something else</p>
          <div><img alt="" className="absolute inset-0" /><p className="text-gray-100">Over it</p></div>
          <p className="bg-black bg-gray-50 text-gray-100">Two backgrounds</p>
          <p className={cn("text-black", a && "bg-black", b && "text-white")}>Two conditions</p>
          <p className={`bg-${tone}-900 text-gray-100`}>Built at run time</p>
          <p className="text-gray-100 data-[state=on]:bg-black">In some state</p>
          <span className="text-gray-300">{icon}</span>
          <p className="bg-white dark:bg-black"><span className="text-black dark:hidden">Light only</span></p>
          <div style={{ "--color-brand": tone }}><p className="bg-brand text-black">Recoloured</p></div>
          <p className="bg-black"><mark className="text-black">On yellow</mark></p>
          <button disabled={a} className={a ? "text-gray-300" : "text-black"}>Disabled</button>
        </main>);""",
    "a slot that is clipped as text": """
        export const Field = ({ value, hint, icon }) => (<main className="bg-white">
          <p className="text-ellipsis">{value ? value :
            <span className="text-gray-300">{hint}</span> /* ! color-contrast */
          }</p>
          <p className="truncate"><span className="text-gray-300">{icon}</span>{value}</p>
        </main>);""",
    "dimmed with a control": """
        export const Page = ({ off, isDisabled }) => (<main className="bg-white">
          <p className={off ? "text-gray-300" : "text-black"}>Sound</p><button disabled={off}>Mute</button>
          <p className={isDisabled ? "text-gray-300" : "text-black"}>Light</p> {/* ! color-contrast */}
          <div className="size-8 bg-white text-gray-300">{off.picture}</div>
        </main>);""",
    "one condition across elements": """
        export const Page = ({ on }) => (<>
          <div className={on ? "bg-black" : "bg-white"}><p className={on ? "text-white" : "text-black"}>Fine</p></div>
          <div className={on ? "bg-black" : "bg-white"}>
            <p className="text-gray-900">Half</p> {/* ! color-contrast */}
          </div>
        </>);""",
    "a variant that is also tested by name": """
        const look = cva("", { variants: { tone: { dark: "bg-black text-white", pale: "bg-white text-gray-300" } } });
        export const Key = ({ tone }) => (
          <p className={look({ tone })}><kbd className={cn({ "text-black": tone === "pale" })}>Esc</kbd></p>
        );""",
    "a variant that meets a caller's colour": """
        const look = cva("", { variants: { tone: { solid: "bg-slate-900 text-white", plain: "" } } });
        const Button = ({ tone, className, ...rest }) => <button className={cn(look({ tone }), className)} {...rest} />;
        const Quiet = ({ tone = "plain" }) => <Button tone={tone} className="text-slate-600">Dismiss</Button>;
        export const Page = () => (<>
          <Quiet />
          <Quiet tone="solid" /> {/* ! color-contrast */}
        </>);""",
    "pictures, outlines and parents that reach in": """
        export const Page = () => (<main className="bg-white">
          <div><div className="absolute"><img alt="" /></div><p className="text-gray-100">Over it</p></div>
          <div className="grid"><img alt="" /><p className="col-start-1 row-start-1 text-gray-100">Over it</p></div>
          <div><video muted /><p className="-mt-16 text-gray-100">Over it</p></div>
          <p className="text-gray-100 before:absolute before:bg-black">Over a pill</p>
          <p className="text-gray-100 drop-shadow-[0_0_2px_black]">Outlined</p>
          <p className="text-gray-100" style={{ WebkitTextStroke: "1px black" }}>Outlined</p>
          <p className="text-gray-300 text-shadow-none">Plain</p> {/* ! color-contrast */}
          <div className="*:text-black"><p className="text-gray-300">Recoloured</p></div>
          <div className="[&_a]:text-black"><p className="text-gray-300">Not a link</p></div> {/* ! color-contrast */}
          <p className={cn("text-gray-300", "text-inherit")}>Inherited</p>
        </main>);""",
    "a shared component": """
        const look = cva("text-sm", {
          variants: { tone: { calm: "bg-brand text-white", loud: "bg-yellow-400 text-white" }, big: { true: "p-4" },
            shape: { round: "rounded", square: "rounded-none" } },
          defaultVariants: { tone: "calm" },
        });
        const Badge = ({ tone, big, shape, className, ...rest }) => (
          <span className={cn(look({ tone, big, shape }), className)} {...rest} /> /* ! color-contrast */
        );
        const Card = ({ children }) => <div className="bg-gray-900">{children}</div>;
        export const Page = () => (<>
          <Badge tone="loud">One</Badge><Badge tone="loud"><b>Two</b></Badge><Badge>Three</Badge>
          <Badge className="bg-gray-200">Overridden</Badge> {/* ! color-contrast */}
          <Card><p className="text-gray-700">On the card</p></Card> {/* ! color-contrast */}
        </>);""",
}


@pytest.mark.parametrize("source", CASES.values(), ids=CASES)
def test_contrast(repo, source):
    check(repo, TAILWIND | {"src/Page.tsx": CN + source})


def test_it_gives_the_ratio_and_the_colours(repo):
    page = 'export const A = () => <p className="bg-white text-gray-400">Text</p>; /* ! color-contrast */'
    (finding,) = check(repo, TAILWIND | {"src/A.tsx": page})
    assert "2.60:1" in finding.message
    assert finding.fix == "Make the text darker or its background lighter, until they reach 4.5:1."
    assert finding.swatches == (("text", "#99a1af"), ("background", "#ffffff"))


def test_an_email_does_not_use_the_theme(repo):
    page = """import { Html } from "@react-email/components";
        const A = () => <Html><p className="bg-white text-gray-300">Text</p></Html>;"""
    check(repo, TAILWIND | {"src/A.tsx": page})


def test_children_handed_on_to_a_component_in_another_file(repo):
    chip = "export const Chip = (props) => <b className={`bg-white ${props.className}`}>{props.children}</b>;"
    page = """import { Chip } from "./Chip";
        const First = () => <p />, Second = () => <p />;
        const Tag = ({ children }) => <Chip className="text-gray-300">{children}</Chip>; /* ! color-contrast */"""
    check(repo, TAILWIND | {"src/Chip.tsx": chip, "src/A.tsx": page})


def test_a_shared_message_is_not_blamed_on_each_dialog_that_shows_it(repo):
    page = """const Message = () => <p className="text-red-400">Required</p>;
        const Sheet = ({ children }) => <div className="bg-white">{children}</div>;
        export const A = () => <Sheet><Message /></Sheet>;
        export const B = () => <div className="bg-red-300"><Message /></div>; /* ! color-contrast */"""
    check(repo, TAILWIND | {"src/A.tsx": page})


def test_a_variant_from_another_file_counts_only_if_a_caller_picks_it(repo):
    look = """import { cva } from "class-variance-authority";
        export const look = cva("", { variants: {
          tone: { calm: "bg-black text-white", loud: "bg-white text-gray-300" } } });"""
    page = """import { look } from "./look";
        const Calm = ({ tone }) => <p className={look({ tone })}>Text</p>;
        const Loud = ({ tone }) => <p className={look({ tone })}>Text</p>; /* ! color-contrast */
        const Any = ({ tone }) => <Loud tone={tone} />;
        export const Page = () => <><Calm tone="calm" /><Loud tone="calm" /><Any tone="loud" /></>;"""
    check(repo, TAILWIND | {"src/look.ts": look, "src/A.tsx": page})


def test_a_token_that_something_around_redefines_is_unknown(repo):
    sheet = """@import "tailwindcss";
        @theme inline { --color-hint: var(--hint); }
        :root { --hint: #ccc; }
        .strong, [data-tone="strong"] { --hint: #111; }
        .wide { --gap: 2rem; }"""
    page = """const Hint = ({ children }) => <b>{children}</b>;
        export const A = () => (<>
          <div className="strong"><p className="bg-white text-hint">Text</p></div>
          <div data-tone="strong"><p className="bg-white text-hint">Text</p></div>
          <div className="[--hint:#111]"><p className="bg-white text-hint">Text</p></div>
          <div data-tone="weak"><p className="bg-white text-hint">Text</p></div> {/* ! color-contrast */}
          <div className="wide"><p className="bg-white text-hint">Text</p></div> {/* ! color-contrast */}
          <div className="strong"><p className="bg-white text-gray-300">Text</p></div> {/* ! color-contrast */}
        </>);"""
    check(repo, TAILWIND | {"src/index.css": sheet, "src/A.tsx": page})


def test_a_dark_theme_that_nothing_turns_on_only_warns(repo):
    sheet = (
        '@import "tailwindcss"; @theme { --color-card: var(--card); } :root { --card: #fff; } .dark { --card: #111; }'
    )
    page = 'export const A = () => <p className="bg-card text-gray-700">Text</p>; /* ! color-contrast */'
    files = TAILWIND | {"src/index.css": sheet, "src/A.tsx": page}
    assert check(repo, files)[0].severity == "warning"
    assert check(repo, files | {"src/mode.ts": 'document.body.classList.add("dark");'})[0].severity == "error"


def test_an_app_that_is_always_dark_is_not_judged_in_the_light(repo):
    sheet = '@import "tailwindcss"; @theme { --color-card: var(--c); } :root { --c: #fff; } .dark { --c: #111; }'
    page = """export const A = () => <p className="bg-card text-white">Text</p>;
        export const B = () => <p className="bg-card text-gray-700">Text</p>; /* ! color-contrast */"""
    layout = 'export const Root = ({ children }) => <html lang="en" className="dark h-full">{children}</html>;'
    check(repo, TAILWIND | {"src/index.css": sheet, "src/A.tsx": page, "src/Root.tsx": layout})
