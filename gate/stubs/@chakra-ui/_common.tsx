// What versions 2 and 3 have alike.
import { Anchor, Div, Paragraph, part, Span, Title } from "./_factory";

export { chakra, Children as ChakraProvider } from "./_factory";
export { Div as AbsoluteCenter, Div as AspectRatio, Div as Box, Div as Center, Div as Circle, Div as Container };
export { Div as ButtonGroup };
export { Div as Flex, Div as Grid, Div as GridItem, Div as HStack, Div as LinkBox, Div as SimpleGrid, Div as Spacer };
export { Div as Skeleton, Div as SkeletonCircle, Div as SkeletonText, Div as Square, Div as Stack, Div as VStack };
export { Anchor as Link, Anchor as LinkOverlay, Paragraph as Text, Span as Badge, Span as VisuallyHidden, Title as Heading };

export const Code = part("code");
export const Image = part("img");
export const Kbd = part("kbd");
export const Mark = part("mark");
