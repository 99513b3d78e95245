import { ownStyles, Slot } from "gate/stub";

// The style props that hide an element, or that make it a backdrop.
const styleOf = ({ display, visibility, pos, position = pos, inset, top, left, __css, sx, css, style }) => ({
  ...{ display, visibility, position, inset, top, left },
  ...__css,
  ...sx,
  ...css,
  ...style,
});

// `size` is a variant here, and would turn a select into a list box.
export const render = (tag, { as: Tag = tag, asChild, size, ...props }) => {
  const given = { ...ownStyles(), ...props, style: styleOf(props) };
  return asChild ? <Slot {...given} /> : <Tag {...given} />;
};

export const part = (tag, defaults) => (props) => render(tag, { ...defaults, ...props });

// A part that the library names, unless its caller does.
export const named = (tag, name, defaults) => ({ "aria-label": label = name, ...props }) =>
  render(tag, { ...defaults, "aria-label": label, ...props });

export const Children = ({ children }) => children;
export const Div = part("div");
export const Span = part("span");
export const Paragraph = part("p");
export const Group = part("div", { role: "group" });
export const Decoration = part("span", { "aria-hidden": true });
export const PlainButton = part("button");
export const Anchor = part("a");
export const Title = part("h2");
export const Subtitle = part("h3");
export const ListItem = part("li");

const factory = (tag, recipe, options) => part(tag, options?.defaultProps);

export const chakra = Object.assign(factory, {
  a: Anchor, article: part("article"), aside: part("aside"), button: PlainButton, code: part("code"), div: Div,
  fieldset: part("fieldset"), footer: part("footer"), form: part("form"), h1: part("h1"), h2: Title, h3: Subtitle,
  h4: part("h4"), header: part("header"), hr: part("hr"), iframe: part("iframe"), img: part("img"),
  input: part("input"), label: part("label"), li: ListItem, main: part("main"), nav: part("nav"), ol: part("ol"),
  p: Paragraph, path: part("path"), pre: part("pre"), section: part("section"), select: part("select"), span: Span,
  strong: part("strong"), svg: part("svg"), table: part("table"), tbody: part("tbody"), td: part("td"),
  textarea: part("textarea"), th: part("th"), thead: part("thead"), tr: part("tr"), ul: part("ul"),
});
