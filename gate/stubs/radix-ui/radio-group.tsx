export * from "../@radix-ui/react-radio-group";
