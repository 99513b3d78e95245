export * from "../@radix-ui/react-separator";
