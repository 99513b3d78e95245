import { createContext, useContext } from "react";
import { handler, nameWith, Slot } from "gate/stub";
import { Span } from "./_parts";

// The thumbs of a range name themselves.
const OwnName = createContext(undefined);
const THUMB = nameWith("Put `aria-label` on its Thumb. A name on the slider's root does not reach it.");

// A misplaced name is reported once, on the thumb.
export const Root = ({ asChild, value, defaultValue, "aria-label": name, ...props }) => {
  const Tag = asChild ? Slot : "span";
  return (
    <OwnName.Provider value={(value ?? defaultValue ?? []).length > 1 ? "Minimum" : undefined}>
      <Tag onKeyDown={handler} {...props} />
    </OwnName.Provider>
  );
};
export const Thumb = ({ asChild, ...props }) => {
  const Tag = asChild ? Slot : "span";
  return <Tag role="slider" tabIndex={0} aria-valuenow={0} aria-label={useContext(OwnName)} {...THUMB} {...props} />;
};

export { Span as Track, Span as SliderTrack };
export { Span as Range, Span as SliderRange };
export { Root as Slider, Thumb as SliderThumb };
