import * as elements from "../_animated";

export { elements as a, elements as animated };
