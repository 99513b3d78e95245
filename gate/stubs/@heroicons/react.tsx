export const anyExport = ({ title, titleId, children, ...props }) => (
  <svg aria-hidden="true" aria-labelledby={titleId} {...props}>
    {title && <title id={titleId}>{title}</title>}
  </svg>
);
