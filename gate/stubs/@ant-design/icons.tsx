import { nameWith } from "gate/stub";

// Each is named after its picture, as "delete" or "search".
export const anyExport = (props) => <span role="img" aria-label="icon" {...props} />;

// One that draws a project's own picture has no such name.
const CUSTOM = nameWith('Describe it with aria-label="…", or add `aria-hidden` if it is decorative.');
export const Icon = ({ children, ...props }) => <span role="img" {...CUSTOM} {...props} />;
export default Icon;
export const createFromIconfontCN = (options) => (props) => <Icon {...options?.extraCommonProps} {...props} />;

export const IconProvider = ({ children }) => children;
