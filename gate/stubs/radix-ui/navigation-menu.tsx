export * from "../@radix-ui/react-navigation-menu";
