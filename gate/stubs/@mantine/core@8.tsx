export * from "./core";

export { TextInput as Autocomplete, TextInput as Select } from "./_fields";
export { TextInput as MultiSelect, TextInput as TagsInput } from "./_fields";
