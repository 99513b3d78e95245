import { createContext, useContext } from "react";
import * as antd from "antd";
import { nameWith, ownStyles, Slot, Unknown } from "gate/stub";
import { holder, useData } from "../_antd-shared";

const IsReadOnly = createContext(false);
const FIELD = nameWith('Give it both `label` and `name`, or add fieldProps={{ "aria-label": "…" }}.');

export const ProFormItem = (props) => <antd.Form.Item {...props} />;

// `fieldProps` come after the item's id, so its label does not follow an id among them.
const Control = ({ render, fieldProps, id, props }) => render({ id, ...fieldProps }, props);
const item = (render) => ({ fieldProps, formItemProps, ...props }) => {
  const isReadOnly = useContext(IsReadOnly);
  const isReplaced = props.renderFormItem || props.formItemRender || props.mode === "read" || props.proFieldProps;
  return (
    <ProFormItem {...props} {...formItemProps}>
      {isReplaced || (props.readonly ?? isReadOnly) ? <Unknown /> : <Control {...{ render, fieldProps, props }} />}
    </ProFormItem>
  );
};
const field = (Field, advice = FIELD) =>
  item((given, { id, children }) =>
    children ? <Slot {...given}>{children}</Slot> : <Field {...advice} {...given} id={given.id ?? id} />,
  );
const choice = (Choice) => item((given, { children }) => <Choice {...FIELD} {...given}>{children}</Choice>);
const group = (Group) =>
  item((given, { options, children }) => <Group options={options} {...given}>{children}</Group>);

export const ProFormText = Object.assign(field(antd.Input), { Password: field(antd.Input.Password) });
export const ProFormTextArea = field(antd.Input.TextArea);
export const ProFormCaptcha = field(antd.Input);
export const ProFormDigit = field(antd.InputNumber);
export const ProFormMoney = field(antd.InputNumber);
export const ProFormSelect = field(antd.Select);
export const ProFormTreeSelect = field(antd.TreeSelect);
export const ProFormCascader = field(antd.Cascader);
export const ProFormDatePicker = field(antd.DatePicker);
export const ProFormDateTimePicker = field(antd.DatePicker);
export const ProFormDateRangePicker = field(antd.DatePicker.RangePicker);
export const ProFormDateTimeRangePicker = field(antd.DatePicker.RangePicker);
export const ProFormTimePicker = Object.assign(field(antd.TimePicker), {
  RangePicker: field(antd.TimePicker.RangePicker),
});
export const ProFormSlider = field(antd.Slider, {});
export const ProFormSwitch = item((given, { checkedChildren, unCheckedChildren }) => (
  <antd.Switch {...{ checkedChildren, unCheckedChildren }} {...FIELD} {...given} />
));
export const ProFormCheckbox = Object.assign(choice(antd.Checkbox), { Group: group(antd.Checkbox.Group) });
export const ProFormRadio = Object.assign(choice(antd.Radio), { Group: group(antd.Radio.Group) });

export const ProFormGroup = holder("div", ["title", "label", "extra", "children"]);
export const ProFormDependency = ({ children }) => children(useData() ?? {}, useData());
// Its label is linked to none of the fields in it.
export const ProFormFieldSet = ({ label, children }) => <div {...ownStyles()}>{label}<Slot>{children}</Slot></div>;

const Root = ({ name, id, readonly, children }) => (
  <IsReadOnly.Provider value={readonly}>
    <antd.Form name={name} id={id}>{children}</antd.Form>
  </IsReadOnly.Provider>
);
export const ProForm = Object.assign((props) => <Root {...props} />, { Group: ProFormGroup, Item: ProFormItem });
export { Root as QueryFilter };
export const StepsForm = Object.assign(holder("div", ["children"]), { StepForm: Root });
export const LoginForm = ({ title, subTitle, message, actions, ...props }) => (
  <div {...ownStyles()}>{title}{subTitle}{message}<Root {...props} />{actions}</div>
);
export const ModalForm = ({ trigger, title, modalProps, ...props }) => (
  <>{trigger}<antd.Modal title={title} {...modalProps}><Root {...props} /></antd.Modal></>
);
export const DrawerForm = ({ trigger, title, drawerProps, ...props }) => (
  <>{trigger}<antd.Drawer title={title} {...drawerProps}><Root {...props} /></antd.Drawer></>
);

export const ProConfigProvider = ({ children }) => children;
export const GridContent = holder("div", ["children"]);
export const FooterToolbar = holder("div", ["extra", "children"]);
export const PageContainer = holder("div", [
  "title", "subTitle", "extra", "content", "extraContent", "children", "footer",
]);
const card = () => holder("div", ["title", "subTitle", "extra", "children", "actions"]);
export const ProCard = Object.assign(card(), { Group: card() });
