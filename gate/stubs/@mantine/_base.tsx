import { isGiven, ownStyles } from "gate/stub";

// An unknown spread is taken to leave the tag alone, so that it hides nothing inside.
export const box = (tag) => (given) => {
  const { component, renderRoot, ...props } = given;
  if (isGiven(given, "renderRoot")) return renderRoot({ ...ownStyles(), ...props });
  const Tag = isGiven(given, "component") ? component : tag;
  return <Tag {...ownStyles()} {...props} />;
};
export const Div = box("div");
export const Span = box("span");
export const UnstyledButton = box("button");

// The style props that hide an element, or make a backdrop of it.
export const styleOf = ({ display, pos: position, inset, top, left, style }) => ({
  ...{ display, position, inset, top, left },
  ...style,
});

export const Children = ({ children }) => children;

// Mantine 6 calls a section an icon.
export const withSections = (Root) => ({ icon, leftIcon, leftSection, rightIcon, rightSection, ...props }) => (
  <Root {...props}>
    {icon}
    {leftIcon}
    {leftSection}
    {props.children}
    {rightIcon}
    {rightSection}
  </Root>
);
