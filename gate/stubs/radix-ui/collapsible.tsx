export * from "../@radix-ui/react-collapsible";
