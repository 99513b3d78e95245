import { Div } from "./_parts";

export { Div as Root, Div as ScrollArea };
export { Div as Viewport, Div as ScrollAreaViewport };
export { Div as Content, Div as ScrollAreaContent };
export { Div as Scrollbar, Div as ScrollAreaScrollbar };
export { Div as Thumb, Div as ScrollAreaThumb };
export { Div as Corner, Div as ScrollAreaCorner };
