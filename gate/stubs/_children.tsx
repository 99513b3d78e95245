// A provider, or any other component that adds nothing to the page.
export const Children = ({ children }) => children;
