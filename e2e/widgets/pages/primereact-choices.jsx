import "primereact/resources/themes/lara-light-blue/theme.css";
import { AutoComplete } from "primereact/autocomplete";
import { CascadeSelect } from "primereact/cascadeselect";
import { Dropdown } from "primereact/dropdown";
import { MultiSelect } from "primereact/multiselect";
import { TreeSelect } from "primereact/treeselect";
import { useState } from "react";
import { countries, fruits, places, searchCountries } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

function Field({ as: Widget, label, initial = null, ...rest }) {
  const [value, setValue] = useModel(initial);
  return (
    <>
      <label htmlFor="field">{label}</label>
      <Widget
        inputId="field"
        placeholder="Choose"
        style={{ width: 300 }}
        value={value}
        onChange={(event) => setValue(event.value)}
        {...rest}
      />
    </>
  );
}

show({
  single: () => <Field as={Dropdown} label="Fruit" initial="Banana" options={fruits} />,
  multiple: () => <Field as={MultiSelect} label="Fruit" initial={["Banana"]} options={fruits} />,
  long: () => <Field as={Dropdown} label="Country" options={countries} virtualScrollerOptions={{ itemSize: 38 }} />,
  cascade: () => (
    <Field
      as={CascadeSelect}
      label="Place"
      options={places}
      optionLabel="label"
      optionValue="value"
      optionGroupLabel="label"
      optionGroupChildren={["children", "children"]}
    />
  ),
  tree: () => <Field as={TreeSelect} label="Place" options={places} />,
  remote() {
    const [found, setFound] = useState([]);
    return (
      <Field
        as={AutoComplete}
        label="Country"
        suggestions={found}
        completeMethod={({ query }) => searchCountries(query).then(setFound)}
      />
    );
  },
});
