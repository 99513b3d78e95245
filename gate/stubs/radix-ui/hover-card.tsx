export * from "../@radix-ui/react-hover-card";
