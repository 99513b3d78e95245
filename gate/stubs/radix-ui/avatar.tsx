export * from "../@radix-ui/react-avatar";
