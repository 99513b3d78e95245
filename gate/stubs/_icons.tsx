// What icon packages have in common. None of these gives a name unless it is given one.
export const Svg = (props) => <svg {...props} />;

export const SvgWithoutChildren = ({ children, ...props }) => <svg {...props} />;

export const TitledSvg = ({ title, children, ...props }) => (
  <svg {...props}>
    {title && <title>{title}</title>}
    {children}
  </svg>
);

export const SvgWithTitleOnly = ({ title, children, ...props }) => <svg {...props}>{title && <title>{title}</title>}</svg>;
