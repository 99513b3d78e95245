import { isValidElement } from "react";
import { nameWith, ownStyles, Unknown } from "gate/stub";
import { box, holder, naming, useData } from "./_antd-shared";

const Children = ({ children }) => children;
export { Children as ConfigProvider };

const Div = box("div");
export { Div as Affix, Div as App, Div as Carousel, Div as Col, Div as Row, Div as Watermark };
export const Flex = ({ component: Tag = "div", ...props }) => <Tag {...ownStyles()} {...props} />;
export const Space = Object.assign(box("div"), { Addon: Div, Compact: Div });
export const Splitter = Object.assign(box("div"), { Panel: Div });
export const Divider = box("div", { role: "separator" });
export const Skeleton = ({ children }) => children;
export const Spin = holder("div", ["indicator", "tip", "description", "children"]);

export const Header = box("header");
export const Footer = box("footer");
export const Content = box("main");
export const Sider = box("aside");
export const Layout = Object.assign(box("div"), { Content, Footer, Header, Sider });

export const Text = box("span");
export const Link = box("a");
export const Paragraph = box("div");
const HEADINGS = { 1: "h1", 2: "h2", 3: "h3", 4: "h4", 5: "h5" };
export const Title = ({ level = 1, ...props }) => {
  const Tag = HEADINGS[level] ?? "h1";
  return <Tag {...ownStyles()} {...props} />;
};
export const Typography = Object.assign(box("article"), { Link, Paragraph, Text, Title });

export const Meta = holder("div", ["avatar", "title", "description"]);
export const Card = Object.assign(holder("div", ["title", "extra", "cover", "children", "actions"]), {
  Grid: Div,
  Meta,
});
export const Alert = holder("div", ["title", "message", "description", "action"], { role: "alert" });
export const Result = holder("div", ["icon", "title", "subTitle", "extra", "children"]);
export const Statistic = ({ title, prefix, value = 0, suffix }) => <Div>{title}{prefix}{value}{suffix}</Div>;
export const Empty = ({ description, children }) => <Div>{description ?? "No data"}{children}</Div>;
export const Badge = Object.assign(holder("span", ["children", "count", "text"]), {
  Ribbon: holder("div", ["children", "text"]),
});

const Described = ({ label, children }) => <tr><td>{label}{children}</td></tr>;
const DescriptionList = ({ title, extra, items, children }) => (
  <Div>
    {title}
    {extra}
    <table><tbody>{items?.map((item) => <Described {...item} />)}{children}</tbody></table>
  </Div>
);
export const Descriptions = Object.assign(DescriptionList, { Item: Described });

const Rows = ({ header, footer, loadMore, renderItem, children }) => (
  <Div>
    {header}
    <ul>{renderItem?.(useData(), useData())}</ul>
    {children}
    {footer}
    {loadMore}
  </Div>
);
const ListItem = ({ actions, extra, children, ...props }) => (
  <li {...ownStyles()} {...props}>{children}{actions && <ul><li>{actions}</li></ul>}{extra}</li>
);
export const List = Object.assign(Rows, {
  Item: Object.assign(ListItem, { Meta }),
});

// One row stands for all. With `components`, a cell may label or replace what is in it.
const Cell = ({ render }) => <td>{render?.(useData(), useData(), useData())}</td>;
export const Table = ({ columns, ...props }) =>
  props.components || props.children ? (
    <Unknown {...props} />
  ) : (
    <table id={props.id} {...naming(props)} {...ownStyles()}>
      <tbody><tr>{columns?.map((column) => <Cell render={column?.render} />)}</tr></tbody>
    </table>
  );

const Picture = ({ src, alt, icon, children, ...props }) => (
  <span {...ownStyles()} {...props}>{isValidElement(src) ? src : src ? <img alt={alt} /> : icon || children}</span>
);
export const Avatar = Object.assign(Picture, { Group: Div });
export const imageIn = (Frame) =>
  Object.assign(({ alt, preview = true, ...props }) => {
    const picture = <img alt={alt} />;
    return preview ? <Frame alt={alt} {...props}>{picture}</Frame> : <div {...props}>{picture}</div>;
  }, { PreviewGroup: Children });

export const QRCode = (props) => <canvas role="img" {...naming(props)} />;
export const Progress = ({ type, percent = 0, ...props }) => <div role="progressbar" {...props}>{percent}%</div>;

const CRUMB = nameWith("Put text in its `title`, visually hidden if need be.");
const Crumb = ({ href, title, children = title, ...props }) => (
  <li>{href === undefined ? children : <a href={href} {...naming(props)} {...CRUMB}>{children}</a>}</li>
);
const Crumbs = ({ items, itemRender, children }) =>
  itemRender ? <Unknown /> : <nav {...ownStyles()}><ol>{items?.map((item) => <Crumb {...item} />)}{children}</ol></nav>;
export const Breadcrumb = Object.assign(Crumbs, { Item: Crumb });
