import { createContext } from "react";

export const anyExport = ({ alt, children, ...props }) => (
  <svg {...props}>
    {alt && <title>{alt}</title>}
    {children}
  </svg>
);
export const IconContext = createContext({});
