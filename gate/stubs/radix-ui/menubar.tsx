export * from "../@radix-ui/react-menubar";
