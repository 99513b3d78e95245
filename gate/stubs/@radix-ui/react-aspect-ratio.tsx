import { Div } from "./_parts";

export { Div as Root, Div as AspectRatio };
