import { CheckBox, DateInput, FormField, Grommet, grommet, Menu, Select, SelectMultiple } from "grommet";
import { useState } from "react";
import { countries, fruits } from "./kit/choices.js";
import { day, held } from "./kit/form.js";
import { show } from "./kit/react.js";

const field = (label, initial, draw, stored) =>
  held(
    label,
    initial,
    (value, set) => (
      <FormField label={label} htmlFor={label} name={label}>
        {draw({ id: label, name: label, value, onChange: (event) => set(event.value) })}
      </FormField>
    ),
    stored,
  );

function Searchable({ Widget, all, ...props }) {
  const [query, setQuery] = useState("");
  const options = all.filter((name) => name.toLowerCase().includes(query.toLowerCase()));
  return <Widget {...props} options={options} onSearch={setQuery} onClose={() => setQuery("")} />;
}

const Order = () => (
  <Grommet theme={grommet}>
    {field("Fruit", "Banana", (props) => (
      <Select {...props} options={fruits} />
    ))}
    {field("Snack", "Banana", (props) => (
      <Searchable {...props} Widget={Select} all={fruits} />
    ))}
    {field("Markets", ["Peru", "Chad"], (props) => (
      <Searchable {...props} Widget={SelectMultiple} all={countries} />
    ))}
    {field(
      "Delivery",
      new Date(2025, 2, 10).toISOString(),
      (props) => (
        <DateInput {...props} format="mm/dd/yyyy" />
      ),
      (date) => date && day(new Date(date)),
    )}
    {held("Gift wrap", false, (value, set, label) => (
      <CheckBox toggle label={label} checked={value} onChange={(event) => set(event.target.checked)} />
    ))}
    {held("Export", null, (_, set, label) => (
      <Menu label={label} items={["CSV", "PDF"].map((name) => ({ label: name, onClick: () => set(name) }))} />
    ))}
  </Grommet>
);
show({ "": Order });
