import { unknown } from "gate/stub";

// A field carries no id and no accessible name.
export const useController = () => ({
  field: { name: unknown(), value: unknown(), onChange: unknown(), onBlur: unknown(), ref: unknown() },
  fieldState: unknown(),
  formState: unknown(),
});
export const Controller = ({ render = unknown }) => render(useController());
export { Children as FormProvider } from "./_children";
