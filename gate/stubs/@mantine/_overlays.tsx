import { createContext, useContext, useId } from "react";
import { handler, nameWith, ownStyles, Portal, Slot } from "gate/stub";
import { box, Children, Div, UnstyledButton, withSections } from "./_base";

const Popup = ({ children }) => (
  <Portal>
    <div {...ownStyles()}>{children}</div>
  </Portal>
);
export { Popup as Affix, Popup as Dialog, Portal };
export const Overlay = ({ onClick, ...props }) => <Div {...props} />;
export const LoadingOverlay = ({ loaderProps }) => <Div>{loaderProps?.children}</Div>;

// Each is a function of its own, since each has parts of its own.
const holder = (parts) => Object.assign(({ children }) => children, parts);

// A tooltip gives no name.
export { Children as TooltipFloating, Children as TooltipGroup };
export const Tooltip = holder({ Floating: Children, Group: Children });

// A dropdown has no role here: its target names it, and a target with no name is reported itself.
export { Children as HoverCardTarget, Children as PopoverTarget };
export { Popup as HoverCardDropdown, Popup as MenuDropdown, Popup as PopoverDropdown };
export const Popover = holder({ Target: Children, Dropdown: Popup });
export const HoverCard = holder({ Target: Children, Dropdown: Popup });

const Item = withSections(UnstyledButton);
export const MenuItem = (props) => <Item role="menuitem" tabIndex={-1} {...props} />;
export { Div as MenuDivider, Div as MenuLabel };
export const MenuTarget = ({ children }) => <Slot onClick={handler}>{children}</Slot>;
export const Menu = holder({ Target: MenuTarget, Dropdown: Popup, Item: MenuItem, Label: Div, Divider: Div });

export const Combobox = holder({
  Target: Children,
  DropdownTarget: Children,
  EventsTarget: Children,
  Dropdown: Popup,
  Options: (props) => <Div role="listbox" {...props} />,
  Option: (props) => <Div role="option" {...props} />,
  Chevron: () => <svg />,
  Empty: Div,
  Footer: Div,
  Header: Div,
});

const TitleId = createContext(undefined);
const Heading = box("h2");
export const ModalRoot = ({ children }) => (
  <TitleId.Provider value={useId()}>
    <Popup>{children}</Popup>
  </TitleId.Provider>
);
export const ModalTitle = (props) => <Heading {...props} id={useContext(TitleId)} />;
export const ModalContent = (props) => <Div role="dialog" aria-labelledby={useContext(TitleId)} {...props} />;

// The close button that it adds is left out, since a theme can name it for the whole app.
const Titled = ({ title, attributes, children }) => (
  <ModalRoot>
    <ModalContent {...nameWith("Give it a `title`, visually hidden if need be.")} {...attributes?.content}>
      {title && <ModalTitle>{title}</ModalTitle>}
      {children}
    </ModalContent>
  </ModalRoot>
);
export const Modal = Object.assign(Titled, {
  Root: ModalRoot,
  Overlay,
  Content: ModalContent,
  Header: Div,
  Title: ModalTitle,
  CloseButton: Item,
  Body: Div,
});
export { Overlay as ModalOverlay, Div as ModalHeader, Item as ModalCloseButton, Div as ModalBody };
export { Modal as Drawer, ModalRoot as DrawerRoot, ModalContent as DrawerContent, ModalTitle as DrawerTitle };
export { Overlay as DrawerOverlay, Div as DrawerHeader, Item as DrawerCloseButton, Div as DrawerBody };
