import { useId } from "react";
import { isGiven, nameWith, ownStyles, Unknown } from "gate/stub";
import { slot } from "./_base";
import { SelectOptions } from "./_overlays";

// A field's other props go to its root, where they name nothing. A click there is the control's own.
const Root = ({ of: { className, hidden, style, sx, "aria-hidden": ariaHidden }, children }) => (
  <div {...ownStyles()} {...{ className, hidden }} aria-hidden={ariaHidden} style={{ display: sx?.display, ...style }}>
    {children}
  </div>
);
const isReplaced = (props) => isGiven(props, "slots") || isGiven(props, "components");
const nativeProps = ({ id, type, autoComplete, autoFocus, disabled, placeholder, onChange }) => (
  { id, type, autoComplete, autoFocus, disabled, placeholder, onChange }
);

const LINK_LABEL = "Link an InputLabel to it with `htmlFor` and `id`";
const INPUT = nameWith(`${LINK_LABEL}, or add inputProps={{ "aria-label": "…" }}.`);
const SELECT = nameWith('Set `labelId` to the `id` of its InputLabel, or add inputProps={{ "aria-label": "…" }}.');
// New props for the input would replace the ones that make it work.
const AUTOCOMPLETE = nameWith("Give it a `label`, or link a <label htmlFor> to the Autocomplete's `id`.");

// The majors differ in which props reach the control: `inputProps` and its kin, `slotProps`, and `aria-label`.
// They also differ in which of the first two an Autocomplete gives its `renderInput`.
export const fieldsOf = ({ hasInputProps, hasSlotProps, givesSlotProps, passesAriaLabel }) => {
  const inner = (props, old, name) => ({
    ...(hasInputProps ? props[old] : undefined),
    ...(hasSlotProps ? slot(props.slotProps?.[name]) : undefined),
  });
  const advice = (first, name) => {
    const label = '{ "aria-label": "…" }';
    const prop = hasSlotProps ? `slotProps={{ ${name}: ${label} }}` : `inputProps={${label}}`;
    return nameWith(`${first}, or add ${prop}.`);
  };
  // Every major gives an InputBase both.
  const controlProps = (props) => ({
    "aria-label": passesAriaLabel ? props["aria-label"] : undefined,
    ...props.inputProps,
    ...props.componentsProps?.input,
    ...slot(props.slotProps?.input),
  });

  // `caption` is a TextField's label. Wrapping says the same as its generated id, and is quicker to follow.
  const Field = ({ of: props, control: Control, caption, children, ...own }) => (
    <Root of={props}>
      {props.startAdornment}
      <label>
        {caption}
        <Control {...nativeProps(props)} {...own} {...controlProps(props)} children={children} />
      </label>
      {props.endAdornment}
    </Root>
  );
  const TextInput = ({ of: props, ...own }) => {
    const control = isGiven(props, "inputComponent") ? props.inputComponent : "input";
    return <Field of={props} control={isReplaced(props) ? Unknown : control} {...own} />;
  };
  const Choice = ({ of: props, caption, ...own }) => {
    const generated = useId();
    const all = isGiven(props, "input") ? { ...props, ...props.input.props } : props;
    const inputProps = { ...props.inputProps, ...all.inputProps };
    if (isGiven(props, "native")) {
      const native = { control: "select", caption, children: props.children };
      return <Field of={{ ...all, inputProps }} {...native} {...own} />;
    }
    const labelId = inputProps.labelId ?? props.labelId ?? (caption === undefined ? undefined : generated);
    const named = { "aria-labelledby": labelId, "aria-label": controlProps({ ...all, inputProps })["aria-label"] };
    const { id } = props;
    const tabIndex = props.disabled ? undefined : 0;
    return (
      <Root of={props}>
        <span id={generated}>{caption}</span>
        {all.startAdornment}
        <div role="combobox" aria-expanded={false} {...{ id, tabIndex, ...named, ...own, ...props.SelectDisplayProps }} />
        {all.endAdornment}
        <SelectOptions>{props.children}</SelectOptions>
      </Root>
    );
  };

  const TextField = (props) => {
    if (isReplaced(props)) return <Unknown {...props} />;
    const inputProps = inner(props, "inputProps", "htmlInput");
    const input = { ...nativeProps(props), inputProps, ...inner(props, "InputProps", "input") };
    const own = { caption: props.label, ...advice("Give it a `label`", "htmlInput") };
    return (
      <Root of={props}>
        {isGiven(props, "select") ? (
          <Choice of={{ ...input, children: props.children, ...inner(props, "SelectProps", "select") }} {...own} />
        ) : (
          <TextInput of={input} {...own} />
        )}
        {props.helperText}
      </Root>
    );
  };

  const toggle = (type, role) => (props) => (
    <Root of={props}>
      <input
        {...nativeProps(props)}
        {...{ type, role }}
        tabIndex={props.tabIndex}
        {...advice("Put it in a FormControlLabel", "input")}
        {...inner(props, "inputProps", "input")}
      />
    </Root>
  );

  const Autocomplete = ({ renderInput, ...props }) => {
    const generated = useId();
    const id = props.id ?? generated;
    const htmlInput = { id, role: "combobox", "aria-expanded": false, ...AUTOCOMPLETE };
    const inputLabel = { htmlFor: id };
    const old = hasInputProps ? { inputProps: htmlInput, InputProps: {}, InputLabelProps: inputLabel } : {};
    const slots = givesSlotProps ? { slotProps: { htmlInput, input: {}, inputLabel } } : {};
    return <Root of={props}>{renderInput({ id, disabled: props.disabled, ...old, ...slots })}</Root>;
  };

  return {
    Autocomplete,
    TextField,
    InputBase: (props) => <TextInput of={props} {...INPUT} />,
    Select: (props) => <Choice of={props} {...(isGiven(props, "native") ? INPUT : SELECT)} />,
    NativeSelect: (props) => <Choice of={{ ...props, native: true }} {...INPUT} />,
    Checkbox: toggle("checkbox"),
    Radio: toggle("radio"),
    Switch: toggle("checkbox", hasSlotProps ? "switch" : undefined),
  };
};
