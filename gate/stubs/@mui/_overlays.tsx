import { createContext, useContext, useId } from "react";
import { isGiven, nameWith, ownStyles, Portal, Slot } from "gate/stub";
import { box, buttonBase, Div, slot } from "./_base";

export { Div as DialogActions, Div as DialogContent };
export const DialogContentText = box("p");

export const Popup = ({ children }) => (
  <Portal>
    <div {...ownStyles()}>{children}</div>
  </Portal>
);
export { Popup as Drawer, Popup as Modal, Popup as Popover, Popup as Popper, Popup as SwipeableDrawer, Portal };
export const Backdrop = ({ onClick, ...props }) => <Div {...props} />;

const TitleId = createContext(undefined);
const Heading = box("h2");
export const DialogTitle = ({ id, ...props }) => <Heading id={id ?? useContext(TitleId)} {...props} />;
export const Dialog = ({ "aria-labelledby": given, role = "dialog", PaperProps, slotProps, children }) => {
  const generated = useId();
  const id = given ?? generated;
  const advice = nameWith("Put a `DialogTitle` in it. If that has an `id`, point `aria-labelledby` at it.");
  return (
    <Popup>
      <Div role={role} aria-labelledby={id} {...advice} {...PaperProps} {...slot(slotProps?.paper)}>
        <TitleId.Provider value={id}>{children}</TitleId.Provider>
      </Div>
    </Popup>
  );
};

const MenuItemRole = createContext("menuitem");
const Item = buttonBase("li");
export const MenuItem = (props) => <Item role={useContext(MenuItemRole)} tabIndex={-1} {...props} />;
const Ul = box("ul");
export const MenuList = (props) => <Ul role="menu" {...props} />;
export const Menu = ({ MenuListProps, slotProps, children }) => (
  <Popup>
    <MenuList {...MenuListProps} {...slot(slotProps?.list)}>
      <MenuItemRole.Provider value="menuitem">{children}</MenuItemRole.Provider>
    </MenuList>
  </Popup>
);
export const SelectOptions = ({ children }) => (
  <Popup>
    <MenuItemRole.Provider value="option">{children}</MenuItemRole.Provider>
  </Popup>
);

// Unlike most tooltips, it names its child, though only with a title that is a string.
export const Tooltip = (given) => {
  const { title, id, open, onClose, components, componentsProps, slots, slotProps, ...props } = given;
  const text = typeof title === "string" ? title : undefined;
  return isGiven(given, "describeChild") ? <Slot title={text} {...props} /> : <Slot aria-label={text} {...props} />;
};
