export * from "../@radix-ui/react-alert-dialog";
