export * from "../@radix-ui/react-visually-hidden";
