export const anyExport = ({ title, children, ...props }) =>
  title ? <svg role="img" {...props}><title>{title}</title></svg> : <svg aria-hidden="true" {...props} />;
