import { nameWith, Unknown } from "gate/stub";

const ADVICE = nameWith('Give it an `inputId`, not an `id`, that a <label htmlFor> matches, or add aria-label="…".');

const Select = ({ components: own, id, inputId, instanceId, className, ...props }) =>
  own?.Input || own?.ValueContainer || own?.Control || own?.SelectContainer ? (
    <Unknown {...props} id={id} inputId={inputId} />
  ) : (
    <div id={id} className={className}>
      <input
        role="combobox"
        id={inputId || (instanceId && `react-select-${instanceId}-input`)}
        aria-label={props["aria-label"]}
        aria-labelledby={props["aria-labelledby"]}
        {...ADVICE}
      />
    </div>
  );

export default Select;
// The default exports of its subpaths.
export { Select as async, Select as creatable, Select as "async-creatable" };
export const animated = (components) => components;
