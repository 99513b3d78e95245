// Its children show only until the icon has loaded.
export const Icon = ({ "aria-hidden": hidden = true, ariaHidden = hidden, icon, children, ...props }) => (
  <svg role="img" aria-hidden={ariaHidden} {...props} />
);

export { Icon as InlineIcon };
