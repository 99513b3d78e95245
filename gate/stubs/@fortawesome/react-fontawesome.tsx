// A title names it up to version 6 of the core package, whose version this package's does not tell.
export const FontAwesomeIcon = ({ title, icon, children, ...props }) => (
  <svg role="img" aria-hidden={title || props["aria-label"] ? undefined : true} {...props}>
    {title && <title>{title}</title>}
  </svg>
);
