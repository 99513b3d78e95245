export * from "../@radix-ui/react-slider";
