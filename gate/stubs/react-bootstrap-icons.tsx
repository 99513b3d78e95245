export const anyExport = ({ title, children, ...props }) => <svg {...props}>{title && <title>{title}</title>}</svg>;
