import { isValidElement } from "react";
import { handler, nameWith, ownStyles } from "gate/stub";
import { imageIn } from "./_antd-content";
import { radioWith } from "./_antd-fields";
import { formItem, formWith } from "./_antd-form";

export * from "./_antd-content";
export * from "./_antd-controls";
export * from "./_antd-fields";

// What follows differs in version 5.
export const FormItem = formItem((id, field) => (isValidElement(field) && field.props.id) || id);
export const Form = formWith(FormItem);
export const Radio = radioWith({ role: "radiogroup" });

const PREVIEW = nameWith("Describe it in `alt`, which also names its preview button, or set preview={false}.");
export const Image = imageIn(({ alt, ...props }) => (
  <div role="button" tabIndex={0} aria-label={alt} {...PREVIEW} {...props} />
));

const Label = ({ icon, children, ...props }) => {
  const Tag = props.href ? "a" : "span";
  return <Tag {...ownStyles()} {...props}>{icon}{children}</Tag>;
};
const CheckableTag = ({ icon, children, ...props }) => (
  <span role="checkbox" tabIndex={0} onKeyDown={handler} {...ownStyles()} {...props}>{icon}{children}</span>
);
export const Tag = Object.assign(Label, { CheckableTag });

// The default exports of `antd/es/button` and the like.
export { Avatar as avatar, Card as card, Col as col, Flex as flex, Layout as layout } from "./_antd-content";
export { List as list, Progress as progress, Row as row, Space as space } from "./_antd-content";
export { Table as table, Typography as typography } from "./_antd-content";
export { Button as button, Drawer as drawer, Dropdown as dropdown, Menu as menu } from "./_antd-controls";
export { Modal as modal, Popconfirm as popconfirm, Popover as popover } from "./_antd-controls";
export { Tabs as tabs, Tooltip as tooltip } from "./_antd-controls";
export { Checkbox as checkbox, DatePicker as "date-picker", Input as input, Select as select } from "./_antd-fields";
export { InputNumber as "input-number", Slider as slider, Switch as switch, Upload as upload } from "./_antd-fields";
export { Form as form, Image as image, Radio as radio, Tag as tag };
