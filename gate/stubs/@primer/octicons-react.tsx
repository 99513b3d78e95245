import { SvgWithTitleOnly } from "../_icons";

export const anyExport = ({ role, ...props }) =>
  props["aria-label"] || props["aria-labelledby"] ? (
    <SvgWithTitleOnly role="img" {...props} />
  ) : (
    <SvgWithTitleOnly aria-hidden {...props} />
  );
