export * from "../@radix-ui/react-switch";
