export * from "./motion/react";
