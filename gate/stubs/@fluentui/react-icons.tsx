import { unknown } from "gate/stub";
import { SvgWithoutChildren } from "../_icons";

const icon = () => SvgWithoutChildren;

export { Children as IconDirectionContextProvider } from "../_children";
export { icon as bundleIcon, icon as createFluentIcon, SvgWithoutChildren as anyExport };
export { unknown as useIconContext, unknown as wrapIcon };
