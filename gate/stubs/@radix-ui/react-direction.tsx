import { Children } from "./_parts";

export { Children as Provider, Children as DirectionProvider };
