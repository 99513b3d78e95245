export * from "../@radix-ui/react-progress";
