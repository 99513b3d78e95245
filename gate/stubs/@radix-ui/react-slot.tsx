import { Slot, Slottable } from "gate/stub";

export const createSlot = () => Slot;
export const createSlottable = () => Slottable;

export { Slot, Slot as Root, Slottable };
