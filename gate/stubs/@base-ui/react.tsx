import { handler } from "gate/stub";
import { button, Children, Close, Decoration, Div, Group, part, rendered, Separator, Span, Trigger } from "./_parts";

export * from "./_fields";
export { AlertDialog, ContextMenu, Dialog, Drawer, Menu, Menubar, NavigationMenu } from "./_popups";
export { Popover, PreviewCard, Toast, Tooltip } from "./_popups";
export { Button } from "./_parts";
export { Children as CSPProvider, Children as DirectionProvider, Close as Toggle, Group as ToggleGroup, Separator };

export const Accordion = { Root: Div, Item: Div, Header: part("h3"), Trigger, Panel: part("div", { role: "region" }) };
export const Avatar = { Root: Span, Image: part("img"), Fallback: Span };
export const Collapsible = { Root: Div, Trigger, Panel: Div };
export const ScrollArea = { Root: Div, Viewport: Div, Content: Div, Scrollbar: Div, Thumb: Div, Corner: Div };
export const Tabs = {
  Root: Div,
  List: part("div", { role: "tablist" }),
  Tab: button({ role: "tab", onKeyDown: handler }),
  Indicator: Decoration,
  Panel: part("div", { role: "tabpanel" }),
};
export const Toolbar = {
  Root: part("div", { role: "toolbar" }),
  Group,
  Button: button(),
  Link: part("a"),
  Input: part("input"),
  Separator,
};

export const mergeProps = (a, b, c, d, e) => ({
  ...a,
  ...b,
  ...c,
  ...d,
  ...e,
  className: [a?.className, b?.className, c?.className, d?.className, e?.className].join(" "),
});

export const useRender = ({ defaultTagName = "div", render, props, enabled = true }) =>
  enabled ? rendered(defaultTagName, { ...props, render }) : null;
