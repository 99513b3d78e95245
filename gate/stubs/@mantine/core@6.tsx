import { isGiven, nameWith } from "gate/stub";
import { box, Children, Div } from "./_base";
import { NavLink as AnchorNavLink } from "./_buttons";
import { ALT } from "./_content";
import { field, inputParts, Radio as TitledRadio, RadioGroup, TextInput } from "./_fields";

export * from "./core";

export { Children as ColorSchemeProvider, Children as MediaQuery, Div as Col, Div as Text };
export const Header = box("header");
export const Footer = box("footer");
export const Navbar = Object.assign(box("nav"), { Section: Div });
export const Aside = Object.assign(box("aside"), { Section: Div });
export const AppShell = ({ header, navbar, aside, footer, children }) => (
  <Div>
    {header}
    {navbar}
    <main>{children}</main>
    {aside}
    {footer}
  </Div>
);

export const NavLink = (props) => <AnchorNavLink component="button" {...props} />;

export const Select = field("input", { type: "search" });
export { Select as MultiSelect };

export const Radio = Object.assign(({ title, ...props }) => <TitledRadio {...props} />, { Group: RadioGroup });

const LINK = nameWith('Give it the `id` of an `Input.Wrapper` that has a `label`, or add aria-label="…".');
export const Input = Object.assign(({ label, ...props }) => <TextInput {...LINK} {...props} />, inputParts);

export const Image = ({ src, alt, imageProps, caption, children, ...props }) => (
  <Div {...props}>
    <img src={src} alt={alt} {...ALT} {...imageProps} />
    {caption}
  </Div>
);

export const Progress = (props) => (
  <Div aria-hidden={props["aria-hidden"]}>
    {!isGiven(props, "sections") && <div role="progressbar" aria-label={props["aria-label"]} />}
    {props.label}
  </Div>
);
