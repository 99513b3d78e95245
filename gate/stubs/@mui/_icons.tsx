import { isGiven, nameWith, ownStyles } from "gate/stub";

const TITLE = nameWith("Give it `titleAccess`.");

export const SvgIcon = (given) => {
  const { titleAccess, component, children, ...props } = given;
  const hasTitle = isGiven(given, "titleAccess");
  return (
    <svg {...(hasTitle ? { role: "img" } : { "aria-hidden": true })} {...TITLE} {...ownStyles()} {...props}>
      {children}
      {hasTitle && <title>{titleAccess}</title>}
    </svg>
  );
};
export const createSvgIcon = () => SvgIcon;
export const Icon = ({ component, ...props }) => <span aria-hidden {...ownStyles()} {...props} />;
