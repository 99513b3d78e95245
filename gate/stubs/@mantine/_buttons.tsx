import { useState } from "react";
import { handler, isGiven, nameWith } from "gate/stub";
import { box, Div, UnstyledButton, withSections } from "./_base";

const SectionedButton = withSections(UnstyledButton);

export { UnstyledButton, UnstyledButton as Burger, SectionedButton as CloseButton };
export { Div as ActionIconGroup, Div as ButtonGroup };
export const Button = Object.assign(withSections(UnstyledButton), { Group: Div });
export const ActionIcon = Object.assign(box("button"), { Group: Div });
export const Anchor = box("a");

export const CopyButton = ({ children }) => children({ copy: handler, copied: useState(false)[0] });
export const FileButton = ({ children }) => children({ onClick: handler });

const SectionedAnchor = withSections(Anchor);
export const NavLink = ({ label, description, children, ...props }) => (
  <>
    <SectionedAnchor {...nameWith('Give it a `label`, or add aria-label="…".')} {...props}>
      {label}
      {description}
    </SectionedAnchor>
    {children}
  </>
);

export const TabsList = (props) => <Div role="tablist" {...props} />;
export const TabsTab = (props) => <SectionedButton role="tab" {...props} />;
export const TabsPanel = (props) => <Div role="tabpanel" {...props} />;
export const Tabs = Object.assign(box("div"), { List: TabsList, Tab: TabsTab, Panel: TabsPanel });

export { Div as AccordionItem, Div as AccordionPanel, SectionedButton as AccordionControl };
export const Accordion = Object.assign(box("div"), { Item: Div, Panel: Div, Control: SectionedButton });

// A step shows its number unless it has an icon. Only one that can be chosen takes focus.
export const StepperStep = (given) => {
  const { icon, label, description, children, ...props } = given;
  return (
    <>
      <UnstyledButton tabIndex={-1} {...props}>
        {isGiven(given, "icon") ? icon : "1"}
        {label}
        {description}
      </UnstyledButton>
      {children}
    </>
  );
};
export { Div as StepperCompleted };
export const Stepper = Object.assign(box("div"), { Step: StepperStep, Completed: Div });
