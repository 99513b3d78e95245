import { createContext, useContext } from "react";
import { isGiven, nameWith, ownStyles, tagOf, unknown } from "gate/stub";
import { box, Box, Children, Div, slot, Span, tagFor } from "./_base";

export { Box, Box as Stack };
export { Div as Container, Div as Grid, Div as Grid2, Div as GridLegacy, Div as Unstable_Grid2, Div as Paper };
export { Div as Card, Div as CardActions, Div as CardContent, Div as Toolbar, Div as ScopedCssBaseline };
export { Div as AccordionActions, Div as AccordionDetails, Div as AlertTitle, Div as AvatarGroup };
export { Div as BottomNavigation, Div as ButtonGroup, Div as ToggleButtonGroup, Div as TableContainer, Div as Divider };
export { Div as ListItemAvatar, Div as ListItemIcon, Div as ListItemSecondaryAction };
export { Div as Step, Div as StepContent, Div as Stepper, Div as Accordion, Div as Collapse };
export { Children as Fade, Children as Grow, Children as Slide, Children as Zoom, Children as Hidden };
export { Children as ClickAwayListener, Children as NoSsr };
export { Children as StyledEngineProvider, Children as ThemeProvider };

const Nothing = () => null;
export { Nothing as CssBaseline, Nothing as GlobalStyles };

export const AppBar = box("header");
export const Breadcrumbs = ({ children, ...props }) => (
  <Div component="nav" {...props}>
    <ol>
      <li>{children}</li>
    </ol>
  </Div>
);

// It stands in for content that is yet to come, and its children only give it a size.
export const Skeleton = ({ children, ...props }) => (
  <Span {...props}>
    {unknown()}
    <span hidden>{children}</span>
  </Span>
);

export const Typography = (props) => {
  const variant = isGiven(props, "variant") && !isGiven(props, "variantMapping") ? props.variant : undefined;
  const isLarge = variant === "h1" || variant === "h2" || variant === "h3" || variant === "h4" || variant === "h5";
  const isSmall = variant === "h6" || variant === "subtitle1" || variant === "subtitle2";
  const tag = isLarge ? variant : isSmall ? "h6" : "p";
  return <Div {...props} component={tagFor(props, tag)} />;
};

const Ul = box("ul");
const Li = box("li");
export const List = ({ subheader, children, ...props }) => (
  <Ul {...props}>
    {subheader}
    {children}
  </Ul>
);
export const ListItem = ({ secondaryAction, children, ...props }) => (
  <Li {...props}>
    {children}
    {secondaryAction}
  </Li>
);
export const ListItemText = ({ primary, secondary, children, ...props }) => (
  <Div {...props}>
    {primary ?? children}
    {secondary}
  </Div>
);
export { Ul as ImageList, Li as ImageListItem, Li as ListSubheader };

const CellTag = createContext("td");
const Head = box("thead");
export const Table = box("table");
export const TableBody = box("tbody");
export const TableFooter = box("tfoot");
export const TableRow = box("tr");
export const TableHead = (props) => (
  <CellTag.Provider value="th">
    <Head {...props} />
  </CellTag.Provider>
);
export const TableCell = ({ scope, ...props }) => <Div {...props} component={tagFor(props, useContext(CellTag))} />;

export const CardHeader = ({ avatar, title, subheader, action, ...props }) => (
  <Div {...props}>
    {avatar}
    {title}
    {subheader}
    {action}
  </Div>
);
export const ImageListItemBar = ({ title, subtitle, actionIcon, ...props }) => (
  <Div {...props}>
    {title}
    {subtitle}
    {actionIcon}
  </Div>
);
export const Alert = ({ icon, action, children, ...props }) => (
  <Div role="alert" {...props}>
    {icon}
    {children}
    {action}
  </Div>
);
export const SnackbarContent = ({ message, action }) => <Alert action={action}>{message}</Alert>;
export const Snackbar = ({ children, ...props }) => children ?? <SnackbarContent {...props} />;
export const StepLabel = ({ icon, optional, children, ...props }) => (
  <Span {...props}>
    {icon}
    {children}
    {optional}
  </Span>
);
export const Badge = ({ badgeContent, children, ...props }) => (
  <Span {...props}>
    {children}
    {props.variant !== "dot" && badgeContent}
  </Span>
);

const ALT = nameWith('Describe it in `alt`, or use `alt=""` if it is decorative.');
export const Avatar = ({ alt, src, srcSet, imgProps, slotProps, children, ...props }) => (
  <Div {...props}>
    {src || srcSet ? <img alt={alt} src={src} {...ALT} {...imgProps} {...slot(slotProps?.img)} /> : children}
  </Div>
);
export const CardMedia = (props) => {
  const tag = tagOf(tagFor(props, "div"));
  const isMedia = tag === "img" || tag === "picture" || tag === "video" || tag === "audio" || tag === "iframe";
  if (isMedia || !isGiven(props, "image")) return <Div src={props.image} {...props} />;
  return <Div role="img" {...nameWith('Describe it in `title`, or use component="img" and `alt`.')} {...props} />;
};

export const LinearProgress = (props) => <span role="progressbar" {...ownStyles()} {...props} />;
export { LinearProgress as CircularProgress };
