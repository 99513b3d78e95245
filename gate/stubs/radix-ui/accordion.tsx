export * from "../@radix-ui/react-accordion";
