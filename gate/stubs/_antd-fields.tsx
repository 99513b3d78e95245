import { nameWith, ownStyles, Unknown } from "gate/stub";
import { box, naming } from "./_antd-shared";

const FIELD = nameWith('Make it the child of a `Form.Item` that has both `label` and `name`, or add aria-label="…".');
const CHOICE = nameWith('Put its label inside it, or add aria-label="…".');

const textField = (Tag, own) => ({ addonBefore, prefix, suffix, addonAfter, children, ...props }) => (
  <>
    {addonBefore}
    {prefix}
    <Tag {...own} {...FIELD} {...ownStyles()} {...props} />
    {suffix}
    {addonAfter}
  </>
);
export const Password = textField("input", { type: "password" });
export const Search = textField("input", { type: "search" });
export const TextArea = textField("textarea");
export const Input = Object.assign(textField("input"), { Group: box("span"), Password, Search, TextArea });
export const InputNumber = textField("input", { role: "spinbutton" });
export const Mentions = ({ prefix, children, ...props }) => <TextArea {...props} />;

// A wrapper among the stubs may bring advice of its own.
const Picker = ({ role, id, className, style, $advice, ...props }) => (
  <div className={className} style={style}>
    <input role={role} id={id} {...naming(props)} {...($advice ? nameWith($advice) : FIELD)} />
  </div>
);
export const Select = (props) => (props.components ? <Unknown {...props} /> : <Picker {...props} role="combobox" />);
export const TreeSelect = (props) => <Picker {...props} role="combobox" />;
// A child may take the place of the input.
const Replaceable = (props) => (props.children ? <Unknown {...props} /> : <Picker {...props} role="combobox" />);
export { Replaceable as AutoComplete, Replaceable as Cascader };

const datePicker = () => (props) => (props.components?.input ? <Unknown {...props} /> : <Picker {...props} />);
// A range is judged by its first input: no `Form.Item` can label the second, which the library calls "End date".
const RangePicker = ({ id, ...props }) => <DatePicker {...props} id={typeof id === "object" ? id.start : id} />;
export const DatePicker = Object.assign(datePicker(), { RangePicker });
export const TimePicker = Object.assign(datePicker(), { RangePicker });

const choice = (type) => ({ className, style, title, children, ...props }) => (
  <label className={className} style={style} title={title} {...ownStyles()}>
    <input {...CHOICE} {...props} type={type} />
    {children}
  </label>
);
const OPTION = nameWith("Give each of its `options` a `label` with text in it, visually hidden if need be.");
const group = (type, own) => ({ options, children, ...props }) => (
  <div {...own} {...ownStyles()} {...props}>
    {options?.map((option) => (
      <label title={option.title}>
        <input type={type} {...OPTION} />
        {typeof option === "object" ? [option.icon, option.label] : option}
      </label>
    ))}
    {children}
  </div>
);
export const Checkbox = Object.assign(choice("checkbox"), { Group: group("checkbox") });
export const radioWith = (groupProps) =>
  Object.assign(choice("radio"), { Button: choice("radio"), Group: group("radio", groupProps) });
export const Segmented = group("radio", { role: "radiogroup", "aria-label": "segmented control", tabIndex: 0 });

export const Switch = ({ checkedChildren, unCheckedChildren, ...props }) => (
  <button role="switch" {...FIELD} {...ownStyles()} {...props}>
    {/* They show its state, which a name need not repeat. */}
    {!props["aria-label"] && [checkedChildren, unCheckedChildren]}
  </button>
);

const HANDLE = nameWith('Add ariaLabelForHandle="…". Neither a label nor `aria-label` reaches its handle.');
export const Slider = ({ id, className, style, ariaLabelForHandle: label, ariaLabelledByForHandle: labelledBy }) => (
  <div id={id} className={className} style={style}>
    <div role="slider" tabIndex={0} aria-label={label} aria-labelledby={labelledBy} {...HANDLE} />
  </div>
);

// Its file input is never shown.
const upload = (hasControl) => ({ hasControlInside = hasControl, id, className, style, children }) => (
  <span id={id} className={className} style={style} {...ownStyles()}>
    {hasControlInside ? children : <span role="button" tabIndex={0} {...nameWith("Put text in it.")}>{children}</span>}
  </span>
);
export const Dragger = upload(false);
export const Upload = Object.assign(upload(true), { Dragger });
