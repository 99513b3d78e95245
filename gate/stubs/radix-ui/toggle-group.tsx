export * from "../@radix-ui/react-toggle-group";
