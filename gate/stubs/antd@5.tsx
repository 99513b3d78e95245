import { imageIn } from "./_antd-content";
import { radioWith } from "./_antd-fields";
import { formItem, formWith } from "./_antd-form";
import { box, holder } from "./_antd-shared";

export * from "./antd";

// The label does not follow a child that has an id of its own.
export const FormItem = formItem((id) => id);
export const Form = formWith(FormItem);
export const Radio = radioWith();
export const Image = imageIn(({ alt, children, ...props }) => (
  <div {...props}>{children}<span className="sr-only">Preview</span></div>
));
export const Tag = Object.assign(holder("span", ["icon", "children"]), { CheckableTag: box("span") });

export { Form as form, Image as image, Radio as radio, Tag as tag };
