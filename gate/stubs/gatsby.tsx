export * from "./gatsby-link";
