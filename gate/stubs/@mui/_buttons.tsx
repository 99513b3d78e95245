import { isGiven, nameWith, ownStyles } from "gate/stub";
import { box, buttonBase, ButtonBase, Div, DivButton, routed, slot } from "./_base";

export { ButtonBase, ButtonBase as CardActionArea, ButtonBase as Fab, ButtonBase as ToggleButton };

export const Button = ({ startIcon, endIcon, loading, loadingIndicator, children, ...props }) => (
  <ButtonBase {...props} disabled={props.disabled ?? loading}>
    {startIcon}
    {!isGiven(props, "aria-label") && loading && loadingIndicator}
    {children}
    {endIcon}
  </ButtonBase>
);
export { Button as IconButton };

export const TableSortLabel = buttonBase("span");
export const ListItemButton = (props) =>
  isGiven(props, "href") ? <ButtonBase {...props} /> : <DivButton {...props} />;

const Anchor = box("a");
export const Link = (props) => <Anchor {...routed(props)} {...props} />;

export const Chip = (given) => {
  const { avatar, icon, label, clickable, ...props } = given;
  const acts = isGiven(given, "clickable") || isGiven(given, "onDelete");
  const Root = acts || (isGiven(given, "onClick") && clickable !== false) ? DivButton : Div;
  return (
    <Root {...props}>
      {avatar}
      {icon}
      {label}
    </Root>
  );
};

const LABEL = nameWith('Give it a `label`, or add aria-label="…".');
export const BottomNavigationAction = ({ icon, label, ...props }) => (
  <ButtonBase {...LABEL} {...props}>
    {icon}
    {label}
  </ButtonBase>
);
export const Tab = (props) => <BottomNavigationAction role="tab" {...props} />;
export const Tabs = ({ component, children, ...props }) => (
  <div role="tablist" aria-label={props["aria-label"]} aria-labelledby={props["aria-labelledby"]} {...ownStyles()}>
    {children}
  </div>
);

export const StepButton = ({ icon, optional, children, ...props }) => (
  <ButtonBase {...props}>
    {icon}
    {children}
    {optional}
  </ButtonBase>
);

export const AccordionSummary = ({ expandIcon, children, ...props }) => (
  <ButtonBase {...props}>
    {children}
    {expandIcon}
  </ButtonBase>
);

export const SpeedDial = ({ ariaLabel, icon, FabProps, hidden, children }) => (
  <div hidden={hidden}>
    <ButtonBase aria-label={ariaLabel} {...nameWith("Give it `ariaLabel`.")} {...FabProps}>
      {icon}
    </ButtonBase>
    <div role="menu">{children}</div>
  </div>
);
export const SpeedDialAction = ({ icon, tooltipTitle, title, FabProps, slotProps, ...props }) => {
  const hint = slot(slotProps?.tooltip)?.title ?? title ?? tooltipTitle;
  const advice = nameWith("Give its tooltip a title: `slotProps.tooltip.title`, or `tooltipTitle` before MUI 6.");
  const own = { role: "menuitem", tabIndex: -1, "aria-label": props["aria-label"] ?? hint };
  return (
    <ButtonBase {...own} {...advice} {...FabProps} {...slot(slotProps?.fab)}>
      {icon}
    </ButtonBase>
  );
};
export const SpeedDialIcon = ({ icon, openIcon }) => [openIcon, icon];
