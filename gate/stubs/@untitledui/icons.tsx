export const anyExport = ({ children, ...props }) => <svg aria-hidden="true" {...props} />;
