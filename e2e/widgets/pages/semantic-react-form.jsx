import "fomantic-ui-css/semantic.min.css";
import { Dropdown, Form } from "semantic-ui-react";
import { countries, fruits } from "./kit/choices.js";
import { held } from "./kit/form.js";
import { show } from "./kit/react.js";

const choice = (labels, props) => (value, set, label) => (
  <Form.Select
    label={label}
    options={labels.map((text) => ({ text, value: text }))}
    value={value}
    onChange={(_, e) => set(e.value)}
    {...props}
  />
);

const Order = () => (
  <Form>
    {held("Fruit", "Banana", choice(fruits))}
    {held("Snack", "Banana", choice(fruits, { search: true }))}
    {held("Markets", ["Peru", "Chad"], choice(countries, { search: true, multiple: true }))}
    {held(
      "Price",
      5,
      (value, set, label) => (
        <Form.Input label={label} value={value} onChange={(_, e) => set(e.value)} />
      ),
      Number,
    )}
    {held("Gift wrap", false, (value, set, label) => (
      <Form.Checkbox toggle label={label} checked={value} onChange={(_, e) => set(e.checked)} />
    ))}
    {held("Export", "", (_, set, label) => (
      <Dropdown text={label}>
        <Dropdown.Menu>
          <Dropdown.Item text="CSV" onClick={() => set("CSV")} />
          <Dropdown.Item text="PDF" onClick={() => set("PDF")} />
        </Dropdown.Menu>
      </Dropdown>
    ))}
  </Form>
);
show({ "": Order });
