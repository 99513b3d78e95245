export * from "../@radix-ui/react-form";
