import { Slot } from "gate/stub";

export const Root = ({ children, label }) => (
  <>
    <Slot aria-hidden="true">{children}</Slot>
    <span className="sr-only">{label}</span>
  </>
);

export { Root as AccessibleIcon };
