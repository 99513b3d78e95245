export * from "../@radix-ui/react-checkbox";
