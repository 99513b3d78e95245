import pytest

from gate.docs.pages import describe
from tests.support.openapi import project_of

HEAD = 'import * as React from "react"; import PropTypes from "prop-types"; import styled from "styled-components";\n'
SHARED = """
import { cva, type VariantProps } from "class-variance-authority"
export type Tone = "calm" | "loud"
export interface Base { /** Shown on top. */ title: string; tone?: Tone; secret: number }
export const look = cva("a", { variants: { size: { s: "", l: "" }, flat: { true: "" } },
    defaultVariants: { size: "s" } })
export const Chip = (props: VariantProps<typeof look> & { label: string }) => <span />
"""
IMPORT = 'import { type Base, type Tone, look, Chip } from "./shared"; import type { VariantProps } from "cva";\n'


def pages(source, files=None, path="A.tsx"):
    project = project_of({path: HEAD + IMPORT + source, "shared.tsx": SHARED} | (files or {}))
    found, unread = describe(project, [path])
    assert not unread
    return found


def table(source):
    [page] = pages(source)
    rows = [
        f"{p.name}{'' if p.required else '?'}: {p.type}{f' = {p.default}' if p.default else ''}" for p in page.props
    ]
    return "; ".join(rows + page.extends).replace('"', "'")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "export function A({ a = 1 }: { a?: number; b: () => void }) { return <p /> }",
            "b: () => void; a?: number = 1",
        ),
        (
            "interface P extends Omit<Base, 'secret'> { on(a: Tone): void }\nexport const A: React.FC<P> = () => <p />",
            "title: string; on: (a: Tone) => void; tone?: 'calm' | 'loud'",
        ),
        ("export default (p: Partial<Pick<Base, 'title'>> & { a: Base[] }) => <p />", "a: Base[]; title?: string"),
        (
            "export const A = memo(React.forwardRef<HTMLElement, { a: 1 } & React.ComponentProps<'p'>>(() => <p />))",
            "a: 1; React.ComponentProps<'p'>",
        ),
        (
            "export const A = (p: VariantProps<typeof look>) => <p />",
            "size?: 's' | 'l' | null = 's'; flat?: boolean | null",
        ),
        (
            "export const A = (p: Omit<React.ComponentProps<typeof Chip>, 'flat'>) => <p />",
            "label: string; size?: 's' | 'l' | null",
        ),
        (
            "export const A = (p: Omit<React.ComponentProps<'a'>, 'href'> & { to: string }) => <a />",
            "to: string; Omit<React.ComponentProps<'a'>, 'href'>",
        ),
        (
            "export const A = (p: Pick<React.ComponentProps<'a'>, 'rel'>) => <a />",
            "rel?: React.ComponentProps<'a'>['rel']",
        ),
        (
            "export const A = (p: { as: 'a'; href: string } | { as: 'b'; href?: never }) => <p />",
            "as: 'a' | 'b'; href?: string",
        ),
        (
            "export function A(p: React.PropsWithChildren<{ a: Tone[] }>) { return p.children }",
            "a: Tone[]; children?: ReactNode",
        ),
        (
            "export function A<T>(p: { items: T[]; pick?: (item: T) => void }) { return <p /> }",
            "items: T[]; pick?: (item: T) => void",
        ),
        ("type P<T> = { value: T; all: T[] }; export const A = (p: P<Base>) => <p />", "value: Base; all: Base[]"),
        ("export function A(p: { a?: number }) { const { a = 2 } = p; return <p /> }", "a?: number = 2"),
        (
            "export const A = (p: {\n  /** @default 3 */\n  a?: {\n    b: 1 // One.\n    c: 2\n  }\n}) => <p />",
            "a?: { b: 1; c: 2 } = 3",
        ),
        (
            ""
            "export class A extends React.Component<{ a: number }> { static defaultProps = { a: 1 };"
            "render() { return <p /> } }",
            "a?: number = 1",
        ),
        (
            "export const A = styled(Chip)<{ $on?: boolean }>`color: red`",
            "label: string; size?: 's' | 'l' | null; flat?: boolean | null; $on?: boolean",
        ),
        ("export const A = styled.p<{ $on: boolean }>`color: red`", "$on: boolean; ComponentProps<'p'>"),
        (
            """function A(props) { return <p /> }
            A.propTypes = { a: PropTypes.oneOf(["x", "y"]).isRequired,
                b: PropTypes.arrayOf(PropTypes.shape({ c: PropTypes.bool })) }
            A.defaultProps = { b: [] }
            export default connect(select)(A)""",
            "a: 'x' | 'y'; b?: { c?: boolean }[] = []",
        ),
        ("export const A = ({ a, b = true, ...rest }) => <p />", "a?: unknown; b?: boolean = true"),
    ],
)
def test_props(source, expected):
    assert table(source) == expected


def test_comments():
    [page] = pages("""
        interface P extends Base {
          // A plain comment.
          a: 1
          b: 2 // At the end.
          // eslint-disable-next-line
          c: 3
          /**
           * Two
           * lines.
           * @deprecated Use `a`.
           */
          d: 4
        }
        /**
         * A card.
         * @example
         * <Card a={1} />
         */
        const Card = (props: P) => <p />
        export default React.memo(Card)""")
    assert (page.name, page.description, page.examples) == ("Card", "A card.", ["<Card a={1} />"])
    described = {prop.name: prop.description for prop in page.props if prop.description}
    assert described == {"title": "Shown on top.", "a": "A plain comment.", "b": "At the end.", "d": "Two\nlines."}
    assert [prop.deprecated for prop in page.props if prop.deprecated] == ["Use `a`."]


def test_only_exported_components_have_pages():
    source = """
        const Private = () => <p />; export const useThing = () => <p />; export const SIZES = [1]
        export const Theme = React.createContext(null); export class Store {}; export type Card = {}
        export const FAQ = () => <p />; export { Private as Public }; export default function () { return <p /> }"""
    assert sorted(page.name for page in pages(source, path="my-page.tsx")) == ["FAQ", "MyPage", "Public"]


def test_the_element_is_found_through_other_components():
    source = """
        import * as Switch from "@radix-ui/react-switch"; import { Chart } from "charts"
        export const A = () => <Chip label="a" />
        export const B = ({ href }) => (href ? <a href={href} /> : <button />)
        export const C = (props) => <Switch.Root {...props} />
        export const D = () => <Chart />"""
    found = [[f"{own.tag} {own.role}".strip() for own in page.renders] for page in pages(source)]
    assert found == [["span"], ["a", "button"], ["button switch"], ["Chart"]]


def test_uses_are_counted_through_aliases_and_grouped_by_pattern():
    files = {
        "index.ts": 'export { A as Alert } from "./A"',
        "one.tsx": (
            'import { Alert } from "."\n<Alert tone="loud" title="Hello" />;\n<Alert title="a" tone={"loud"} key="k" />'
        ),
        "two.tsx": 'import * as ui from "./A"\nconst f = (A) => <A />;\n<ui.A tone="calm" />',
        "other.tsx": "const A = () => null; <A />",
        "A.test.tsx": 'import { A } from "./A"; <A />',
    }
    [page] = pages("export const A = (props: Base) => <p />", files)
    assert (page.use_count, page.file_count) == (3, 2)
    assert [(own.signature, own.count, own.places) for own in page.patterns] == [
        ('<A title={…} tone="loud">', 2, [("one.tsx", 2), ("one.tsx", 3)]),
        ('<A tone="calm">', 1, [("two.tsx", 3)]),
    ]


def test_types_that_refer_to_themselves_end():
    source = "type P = P & { a: 1 }; export const A = (p: P & React.ComponentProps<typeof A>) => <A />"
    assert [prop.name for prop in pages(source)[0].props] == ["a"]
