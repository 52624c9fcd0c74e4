import "rsuite/dist/rsuite.css";
import {
  Cascader,
  DatePicker,
  Form,
  InputPicker,
  NumberInput,
  Radio,
  RadioGroup,
  SelectPicker,
  Slider,
  TagPicker,
  Toggle,
} from "rsuite";
import { countries, fruits, labelled, places } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

function Order() {
  const [changed, setChanged] = useModel({});
  const field = (label, Widget, props, read = (value) => value) => (
    <Form.Group controlId={label}>
      <Form.Label>{label}</Form.Label>
      <Widget
        id={label}
        style={{ width: 300 }}
        {...props}
        onChange={(value) => setChanged({ ...changed, [label]: read(value) })}
      />
    </Form.Group>
  );
  const sizes = [
    <Radio key="s" value="s">
      Small
    </Radio>,
    <Radio key="l" value="l">
      Large
    </Radio>,
  ];
  return (
    <Form>
      {field("Fruit", SelectPicker, { data: labelled(fruits), defaultValue: "Banana" })}
      {field("Snack", InputPicker, { data: labelled(fruits), defaultValue: "Banana" })}
      {field("Markets", TagPicker, { data: labelled(countries), defaultValue: ["Peru", "Chad"] })}
      {field("Place", Cascader, { data: places })}
      {field("Price", NumberInput, { defaultValue: 5 }, Number)}
      {field("Delivery", DatePicker, { defaultValue: new Date(2025, 2, 10) }, (date) => date.toLocaleDateString("sv"))}
      {field("Size", RadioGroup, { inline: true, children: sizes })}
      {field("Volume", Slider, { defaultValue: 20 })}
      {field("Gift wrap", Toggle, {})}
    </Form>
  );
}
show({ "": Order });
