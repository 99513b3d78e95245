import * as elements from "../_animated";

export { elements as m, elements as motion };
export { Children as AnimatePresence, Children as LayoutGroup } from "../_children";
export { Children as LazyMotion, Children as MotionConfig } from "../_children";
export { Unknown as Reorder } from "gate/stub";
