import { createContext, useContext, useId } from "react";
import { isGiven, nameWith, ownStyles, Portal } from "gate/stub";
import { naming, OwnIcon } from "./_antd-shared";

export const Button = ({ type, htmlType, icon, loading, children, ...props }) => {
  const Tag = isGiven(props, "href") ? "a" : "button";
  return (
    <Tag {...ownStyles()} {...props}>
      {icon || (loading && <OwnIcon />)}
      {children}
    </Tag>
  );
};
const Floating = ({ icon = <OwnIcon />, description, content, ...props }) => (
  <Button {...props} icon={icon}>{content ?? description}</Button>
);
export const FloatButton = Object.assign((props) => <Floating {...props} />, { BackTop: Floating });

const Popup = ({ id, content, children }) => (
  <>
    {children}
    <Portal>
      <div id={id} role="tooltip" {...ownStyles()}>
        {content.map((part) => (typeof part === "function" ? part() : part))}
      </div>
    </Portal>
  </>
);
export const Tooltip = ({ title, overlay, ...props }) => <Popup {...props} content={[title, overlay]} />;
export const Popover = ({ title, content, ...props }) => <Popup {...props} content={[title, content]} />;
export const Popconfirm = ({ title, description, ...props }) => <Popup {...props} content={[title, description]} />;

const Dialog = ({ title, extra, footer, children, ...props }) => {
  const id = useId();
  return (
    <Portal>
      <div role="dialog" {...ownStyles()} {...props} aria-labelledby={props["aria-labelledby"] ?? (title && id)}>
        <div id={id}>{title}</div>
        {extra}
        {children}
        {typeof footer !== "function" && footer}
      </div>
    </Portal>
  );
};
const TITLED = nameWith("Give it a `title`, visually hidden if need be.");
export const Modal = ({ title, footer, children }) => <Dialog {...{ title, footer, children }} {...TITLED} />;
export const Drawer = ({ title, extra, footer, children, ...props }) => (
  <Dialog {...{ title, extra, footer, children }} {...naming(props)} {...TITLED} />
);

const LABELLED = nameWith("Give each item a `label` with text in it, visually hidden if need be.");
export const MenuItem = ({ icon, extra, children, ...props }) => (
  <li role="menuitem" tabIndex={-1} {...ownStyles()} {...props}>{icon}{children}{extra}</li>
);
export const SubMenu = ({ icon, title, children }) => (
  <>
    <MenuItem icon={icon} {...nameWith("Put text in its `title`.")}>{title}</MenuItem>
    <ul role="menu">{children}</ul>
  </>
);
const Entry = ({ type, icon, label, children, ...props }) =>
  !type && (icon || label) && (
    <MenuItem icon={icon} title={props.title} {...naming(props)} {...LABELLED}>{label}</MenuItem>
  );
const MenuList = ({ items, onClick, children, ...props }) => (
  <ul role="menu" tabIndex={0} {...ownStyles()} {...props}>
    {items?.map((item) => <Entry {...item} />)}
    {children}
  </ul>
);
export const Menu = Object.assign(MenuList, {
  Divider: () => <li role="separator" />,
  Item: MenuItem,
  ItemGroup: ({ title, children }) => <li role="presentation">{title}<ul role="group">{children}</ul></li>,
  SubMenu,
});

// It hands its child no name, and no way to open it from the keyboard.
const DropdownMenu = ({ menu, children }) => (
  <>
    {children}
    <Portal>{menu && <MenuList items={menu.items} />}</Portal>
  </>
);
export const Dropdown = Object.assign(DropdownMenu, {
  Button: ({ menu, title, children }) => (
    <DropdownMenu menu={menu}>
      <Button title={title} {...nameWith("Put text in it, or give it a `title`.")}>{children}</Button>
    </DropdownMenu>
  ),
});

const TabPane = ({ tab, icon, children }) => (
  <>
    {(tab || icon) && <div role="tab" tabIndex={0} {...LABELLED}>{icon}{tab}</div>}
    <div role="tabpanel">{children}</div>
  </>
);
const TabList = ({ items, renderTabBar, tabBarExtraContent: extra, id, className, style, children }) => (
  <div id={id} className={className} style={style} {...ownStyles()}>
    <div role="tablist" />
    {items?.map((item) => item && (
      <TabPane {...item} tab={!renderTabBar && item.label} icon={!renderTabBar && item.icon} />
    ))}
    {extra?.props ? extra : [extra?.left, extra?.right]}
    {children}
  </div>
);
export const Tabs = Object.assign(TabList, { TabPane });

// With `collapsible`, only a part of the header is the button.
const Collapsible = createContext(undefined);
const Panel = ({ header, extra, collapsible, children }) => {
  const part = useContext(Collapsible) ?? collapsible;
  return (
    <div {...ownStyles()}>
      {part ? [header, extra] : <div role="button" tabIndex={0}>{header || <OwnIcon />}{extra}</div>}
      {children}
    </div>
  );
};
const Panels = ({ items, collapsible, children }) => (
  <Collapsible.Provider value={collapsible}>
    {items?.map((item) => item && <Panel {...item} header={item.label} />)}
    {children}
  </Collapsible.Provider>
);
export const Collapse = Object.assign(Panels, { Panel });
