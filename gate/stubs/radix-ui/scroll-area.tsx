export * from "../@radix-ui/react-scroll-area";
