import { unknown } from "gate/stub";

// A provider, or any other component that adds nothing to the page.
export const Children = ({ children }) => children;

// Children that may be a function of some state.
export const contentOf = (children) => (typeof children === "function" ? children(unknown()) : children);

// Text that is looked up or worked out at run time.
export const Text = ({ children }) => [unknown(), contentOf(children)];
