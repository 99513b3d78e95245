export * from "../@radix-ui/react-toast";
