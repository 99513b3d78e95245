// MUI's name up to version 4.
import { Tooltip as NamingTooltip } from "../@mui/_overlays";

export * from "../@mui/material@5";

// It gives its child a `title`, and no `aria-label`.
export const Tooltip = (props) => <NamingTooltip {...props} describeChild />;
