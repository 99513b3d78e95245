export * from "../@radix-ui/react-slot";
