import "../node_modules/@douyinfe/semi-ui/dist/css/semi.min.css";
import { Form, LocaleProvider } from "@douyinfe/semi-ui";
import english from "@douyinfe/semi-ui/lib/es/locale/source/en_US";
import { countries, fruits, labelled, places } from "./kit/choices.js";
import { day } from "./kit/form.js";
import { show } from "./kit/react.js";

const field = (label, Widget, props, stored = (value) => value) => (
  <Widget field={label} label={label} {...props} onChange={(value) => (window.state[label] = stored(value))} />
);
const style = { width: 300 };
const sizes = [
  { value: "s", label: "Small" },
  { value: "l", label: "Large" },
];

const Order = () => (
  <LocaleProvider locale={english}>
    <Form>
      {field("Fruit", Form.Select, { style, optionList: labelled(fruits), initValue: "Banana" })}
      {field("Snack", Form.Select, { style, optionList: labelled(fruits), initValue: "Banana", filter: true })}
      {field("Markets", Form.Select, {
        style,
        optionList: labelled(countries),
        initValue: ["Peru", "Chad"],
        multiple: true,
      })}
      {field("Place", Form.Cascader, { style, treeData: places }, (path) => path.at(-1))}
      {field("Branch", Form.TreeSelect, { style, treeData: places })}
      {field("Price", Form.InputNumber, { initValue: 5 })}
      {field("Delivery", Form.DatePicker, { initValue: new Date(2025, 2, 10) }, day)}
      {field("Start", Form.TimePicker, { format: "HH:mm" }, (time) => time?.toTimeString().slice(0, 5))}
      {field("Size", Form.RadioGroup, { type: "button", options: sizes }, (event) => event.target.value)}
      {field("Volume", Form.Slider, { initValue: 20 })}
      {field("Gift wrap", Form.Switch)}
    </Form>
  </LocaleProvider>
);
show({ "": Order });
