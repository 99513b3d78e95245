export * from "../@radix-ui/react-aspect-ratio";
