import { nameWith } from "gate/stub";
import { box, Children, Div, Span, styleOf, withSections } from "./_base";

export const Box = (props) => <Div {...props} style={styleOf(props)} />;
export const createPolymorphicComponent = (component) => component;

export { Div as AspectRatio, Div as BackgroundImage, Div as Center, Div as Collapse, Div as ColorSwatch };
export { Div as Container, Div as Flex, Div as Group, Div as Paper, Div as SimpleGrid, Div as Skeleton, Div as Space };
export { Div as Spoiler, Div as Stack, Div as ThemeIcon, Div as Typography, Div as TypographyStylesProvider };
export { Span as Code, Span as Highlight, Span as Kbd, Span as Loader, Span as Mark, Span as VisuallyHidden };
export { Children as DirectionProvider, Children as FocusTrap, Children as MantineProvider };
export const Transition = ({ children }) => children({});

export { Div as CardSection, Div as GridCol, Div as ScrollAreaAutosize };
export const Card = Object.assign(box("div"), { Section: Div });
export const Grid = Object.assign(box("div"), { Col: Div });
export const ScrollArea = Object.assign(box("div"), { Autosize: Div });

export const AppShellAside = box("aside");
export const AppShellFooter = box("footer");
export const AppShellHeader = box("header");
export const AppShellMain = box("main");
export const AppShellNavbar = box("nav");
export { Div as AppShellSection, AppShellNavbar as Breadcrumbs };
export const AppShell = Object.assign(box("div"), {
  Aside: AppShellAside,
  Footer: AppShellFooter,
  Header: AppShellHeader,
  Main: AppShellMain,
  Navbar: AppShellNavbar,
  Section: Div,
});

export const Text = box("p");
// No rule depends on a heading's level.
export const Title = box("h1");
export const Badge = withSections(Div);
export const Pill = Object.assign(box("span"), { Group: Div });
export const Blockquote = withSections(box("blockquote"));

export const ListItem = withSections(box("li"));
export const List = Object.assign(box("ul"), { Item: ListItem });

export const TableCaption = box("caption");
export const TableTbody = box("tbody");
export const TableTd = box("td");
export const TableTfoot = box("tfoot");
export const TableTh = box("th");
export const TableThead = box("thead");
export const TableTr = box("tr");
export { Div as TableScrollContainer };
export const Table = Object.assign(box("table"), {
  Caption: TableCaption,
  ScrollContainer: Div,
  Tbody: TableTbody,
  Td: TableTd,
  Tfoot: TableTfoot,
  Th: TableTh,
  Thead: TableThead,
  Tr: TableTr,
});

export const Indicator = ({ label, children, ...props }) => (
  <Div {...props}>
    {label}
    {children}
  </Div>
);
export { Indicator as Divider, Indicator as RingProgress };

export const Alert = ({ bullet, icon, title, children, ...props }) => (
  <Div {...props}>
    {bullet}
    {icon}
    {title}
    {children}
  </Div>
);
export { Alert as Notification, Alert as TimelineItem };
export const Timeline = Object.assign(box("div"), { Item: Alert });

export const CheckIcon = (props) => <svg aria-hidden {...props} />;
export const CloseIcon = (props) => <svg {...props} />;

export const ALT = nameWith('Describe it in `alt`, or use `alt=""` if it is decorative.');
export const Image = box("img");
export { Div as AvatarGroup };
export const Avatar = Object.assign(
  ({ src, alt, name, imageProps, children, ...props }) => (
    <Div {...props}>
      {src ? <img src={src} alt={alt} {...ALT} {...imageProps} /> : <span title={alt}>{children ?? name}</span>}
    </Div>
  ),
  { Group: Div },
);

export const ProgressSection = ({ withAria = true, ...props }) => (
  <Div role={withAria ? "progressbar" : undefined} {...props} />
);
export { Div as ProgressLabel, Div as ProgressRoot };
export const Progress = Object.assign(
  (props) => (
    <div aria-hidden={props["aria-hidden"]}>
      <ProgressSection aria-label={props["aria-label"]} {...props.attributes?.section} />
    </div>
  ),
  { Root: Div, Section: ProgressSection, Label: Div },
);
