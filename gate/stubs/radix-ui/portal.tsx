export * from "../@radix-ui/react-portal";
