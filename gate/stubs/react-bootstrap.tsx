import { nameWith, ownStyles, Portal, Slot } from "gate/stub";
import { box } from "./_react-bootstrap-box";
import { AccordionButton, AccordionHeader, Anchor, NavbarBrand, NavbarToggle } from "./_react-bootstrap-controls";

export * from "./_react-bootstrap-controls";
export * from "./_react-bootstrap-forms";

const Children = ({ children }) => children;
export { Children as Collapse, Children as Fade, Children as SSRProvider, Children as ThemeProvider };

const Div = box("div");
export { Div as Col, Div as Container, Div as Ratio, Div as Row, Div as Spinner, Div as Stack };
export { Div as AccordionBody, Div as AccordionCollapse, Div as AccordionItem, Div as AlertHeading };
export { Div as CardBody, Div as CardFooter, Div as CardGroup, Div as CardHeader, Div as CardImgOverlay };
export { Div as CardSubtitle, Div as CardTitle, Div as CarouselCaption, Div as CarouselItem, Div as NavbarCollapse };
export { Div as ModalBody, Div as ModalDialog, Div as ModalFooter, Div as ModalHeader, Div as ModalTitle };
export { Div as OffcanvasBody, Div as OffcanvasHeader, Div as OffcanvasTitle };
export { Div as PopoverBody, Div as PopoverHeader, Div as ToastBody, Div as ToastContainer, Div as ToastHeader };

const Span = box("span");
export { Span as Badge, Span as NavbarText, Span as Placeholder };

export const Image = box("img");
export { Image as CardImg, Image as FigureImage };
export const FigureCaption = box("figcaption");
export const Figure = Object.assign(box("figure"), { Image, Caption: FigureCaption });

export const ButtonGroup = box("div", { role: "group" });
export const ButtonToolbar = box("div", { role: "toolbar" });
export const Table = box("table");
export const Carousel = Object.assign(box("div"), { Item: Div, Caption: Div });
export const Toast = Object.assign(box("div", { role: "alert" }), { Header: Div, Body: Div });

export const AlertLink = box(Anchor);
export const Alert = Object.assign(box("div", { role: "alert" }), { Heading: Div, Link: AlertLink });

export const CardLink = box("a");
export const CardText = box("p");
export const Card = Object.assign(box("div"), {
  Body: Div,
  Footer: Div,
  Header: Div,
  Img: Image,
  ImgOverlay: Div,
  Link: CardLink,
  Subtitle: Div,
  Text: CardText,
  Title: Div,
});

export const Accordion = Object.assign(box("div"), {
  Body: Div,
  Button: AccordionButton,
  Collapse: Div,
  Header: AccordionHeader,
  Item: Div,
});

// Only a bar that is inside another takes its props. Otherwise they go on the track around it.
const BAR = nameWith("Wrap it in a bare <ProgressBar>: `aria-label` names only a bar that is inside another.");
export const ProgressBar = ({ isChild, label, children, ...props }) => (
  <div {...(!isChild && props)} {...ownStyles()}>
    {children ? (
      <Slot isChild>{children}</Slot>
    ) : (
      <div role="progressbar" {...BAR} {...(isChild && props)}>{label}</div>
    )}
  </div>
);

const DIALOG = nameWith('Give its title an `id` and point `aria-labelledby` at that, or add aria-label="…".');
const Dialog = ({ id, children, ...props }) => (
  <Portal>
    <div role="dialog" aria-label={props["aria-label"]} aria-labelledby={props["aria-labelledby"]} {...DIALOG}>
      <Div id={id}>{children}</Div>
    </div>
  </Portal>
);
export const Modal = Object.assign(Dialog, { Body: Div, Dialog: Div, Footer: Div, Header: Div, Title: Div });
export const Offcanvas = Object.assign(
  ({ autoFocus, ...props }) => <Portal><Div role="dialog" {...DIALOG} {...props} /></Portal>,
  { Body: Div, Header: Div, Title: Div },
);
export const NavbarOffcanvas = (props) => <Offcanvas {...props} />;

export const Navbar = Object.assign(box("nav"), {
  Brand: NavbarBrand,
  Collapse: Div,
  Offcanvas: NavbarOffcanvas,
  Text: Span,
  Toggle: NavbarToggle,
});

export const Tooltip = box("div", { role: "tooltip" });
export const Popover = Object.assign(box("div", { role: "tooltip" }), { Header: Div, Body: Div });
export const Overlay = ({ children }) => <Portal><Slot>{children}</Slot></Portal>;
export const OverlayTrigger = ({ overlay, children }) => (
  <>
    <Slot>{children}</Slot>
    <Overlay>{overlay}</Overlay>
  </>
);
