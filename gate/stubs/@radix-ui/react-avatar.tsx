import { part, Span } from "./_parts";

export const Image = part("img");

export { Span as Root, Span as Avatar };
export { Span as Fallback, Span as AvatarFallback };
export { Image as AvatarImage };
