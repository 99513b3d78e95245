import { Div, Opener, part } from "./_parts";

export const Root = part("nav", { "aria-label": "Main" });
export const List = part("ul");
export const Item = part("li");
export const Link = part("a");
export const Indicator = part("div", { "aria-hidden": true });

export { Div as Sub, Div as NavigationMenuSub };
export { Opener as Trigger, Opener as NavigationMenuTrigger };
export { Div as Content, Div as NavigationMenuContent };
export { Div as Viewport, Div as NavigationMenuViewport };
export {
  Root as NavigationMenu, List as NavigationMenuList, Item as NavigationMenuItem, Link as NavigationMenuLink,
  Indicator as NavigationMenuIndicator,
};
