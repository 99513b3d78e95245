export * from "../@radix-ui/react-direction";
