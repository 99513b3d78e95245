import { createContext, useContext } from "react";
import { handler, isGiven, nameWith, ownStyles } from "gate/stub";
import { box } from "./_react-bootstrap-box";

const TITLED = nameWith("Put text in its `title`, visually hidden if need be.");
const AS_BUTTON = { role: "button", tabIndex: 0, onKeyDown: handler };

export const Button = ({ as, ...props }) => {
  const Tag = as ?? (isGiven(props, "href") ? "a" : "button");
  return Tag === "button" ? <button {...ownStyles()} {...props} /> : <Tag {...AS_BUTTON} {...ownStyles()} {...props} />;
};
export const CloseButton = ({ "aria-label": label = "Close", ...props }) => <button aria-label={label} {...props} />;

// A link that leads nowhere is made a button.
export const Anchor = (props) =>
  props.href && props.href !== "#" ? (
    <a {...ownStyles()} {...props} />
  ) : (
    <a {...ownStyles()} {...props} {...AS_BUTTON} role={props.role ?? "button"} href="#" />
  );

export const DropdownToggle = box(Button);
export const DropdownMenu = box("div");
export const DropdownItem = box(Anchor);
export const DropdownItemText = box("span");
export const DropdownHeader = box("div", { role: "heading" });
export const DropdownDivider = box("hr");
const MENU_PARTS = { Item: DropdownItem, ItemText: DropdownItemText, Header: DropdownHeader, Divider: DropdownDivider };
export const Dropdown = Object.assign(box("div"), { Toggle: DropdownToggle, Menu: DropdownMenu, ...MENU_PARTS });

const dropdown = (Toggle) => ({ id, title, href, menuRole, onClick, children, ...props }) => (
  <Dropdown {...props}>
    <Toggle id={id} href={href} {...TITLED}>{title}</Toggle>
    <DropdownMenu role={menuRole}>{children}</DropdownMenu>
  </Dropdown>
);
export const DropdownButton = dropdown(Button);
export const SplitButton = dropdown(Button);
export const NavDropdown = Object.assign(dropdown(Anchor), MENU_PARTS);

const HasPanes = createContext(false);
const IsTabList = createContext(false);
const AS_TAB = { role: "tab", "aria-selected": true, onKeyDown: handler };

const List = ({ as: Tag = "div", ...props }) => {
  const own = useContext(HasPanes) && { role: "tablist" };
  return (
    <IsTabList.Provider value={own || props.role === "tablist"}>
      <Tag {...own} {...ownStyles()} {...props} />
    </IsTabList.Provider>
  );
};
export const NavItem = box("div");
export const NavLink = ({ as: Tag = Anchor, ...props }) => (
  <Tag {...(useContext(IsTabList) && AS_TAB)} {...ownStyles()} {...props} />
);
export const Nav = Object.assign((props) => <List {...props} />, { Item: NavItem, Link: NavLink });

export const ListGroupItem = ({ as, action, ...props }) => (
  <NavLink as={as || (action ? (props.href ? "a" : "button") : "div")} {...props} />
);
export const ListGroup = Object.assign((props) => <List {...props} />, { Item: ListGroupItem });

export const TabContainer = ({ children }) => <HasPanes.Provider value={true}>{children}</HasPanes.Provider>;
export const TabContent = box("div");
export const TabPane = ({ as: Tag = "div", ...props }) => (
  <HasPanes.Provider value={false}>
    <Tag role="tabpanel" {...props} />
  </HasPanes.Provider>
);
const TabWithPane = ({ title, tabAttrs, children }) => (
  <>
    {title && <button role="tab" {...TITLED} {...ownStyles()} {...tabAttrs}>{title}</button>}
    <TabPane>{children}</TabPane>
  </>
);
export const Tab = Object.assign(TabWithPane, { Container: TabContainer, Content: TabContent, Pane: TabPane });
export const Tabs = ({ children, ...props }) => (
  <>
    <ul role="tablist" {...props} />
    {children}
  </>
);

export const AccordionButton = box("button");
export const AccordionHeader = ({ as: Tag = "h2", onClick, children, ...props }) => (
  <Tag {...props}>
    <AccordionButton {...nameWith("Put text in it, visually hidden if need be.")}>{children}</AccordionButton>
  </Tag>
);

export const NavbarBrand = ({ as, ...props }) => {
  const Tag = as || (props.href ? "a" : "span");
  return <Tag {...ownStyles()} {...props} />;
};
export const NavbarToggle = ({ as: Tag = "button", label = "Toggle navigation", ...props }) => (
  <Tag {...ownStyles()} {...props} aria-label={label} />
);

export const PageItem = ({ as: Tag = Anchor, active, disabled, ...props }) => (
  <li {...ownStyles()}>
    {active || disabled ? [props.children, active && "(current)"] : <Tag {...props} />}
  </li>
);
const step = (name) => ({ children, ...props }) => <PageItem aria-label={name} {...props} />;
export const Pagination = Object.assign(box("ul"), {
  Item: PageItem,
  First: step("First"),
  Prev: step("Previous"),
  Ellipsis: step("More"),
  Next: step("Next"),
  Last: step("Last"),
});

const CRUMB = nameWith("Put text in it, or give it a `title`.");
export const BreadcrumbItem = ({
  linkAs: Link = Anchor, linkProps, active, href, title, children, onClick, ...props
}) => (
  <li {...ownStyles()} {...props}>
    {active ? children : <Link {...CRUMB} {...linkProps} {...(href && { href })} title={title}>{children}</Link>}
  </li>
);
export const Breadcrumb = Object.assign(
  ({ children, ...props }) => <nav {...props}><ol>{children}</ol></nav>,
  { Item: BreadcrumbItem },
);
