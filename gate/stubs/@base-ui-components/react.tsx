export * from "../@base-ui/react";
