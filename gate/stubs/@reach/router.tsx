export * from "../@gatsbyjs/reach-router";
