import Select from "react-select";
import AsyncSelect from "react-select/async";
import CreatableSelect from "react-select/creatable";
import { countries, fruits, labelled, searchCountries } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

function Field({ as: Widget = Select, label, initial = null, ...rest }) {
  const [value, setValue] = useModel(initial);
  const several = Array.isArray(initial);
  return (
    <>
      <label htmlFor="field">{label}</label>
      <Widget
        inputId="field"
        isMulti={several}
        value={labelled([value ?? []].flat())}
        onChange={(next) => setValue(several ? next.map((option) => option.value) : next?.value)}
        {...rest}
      />
    </>
  );
}

show({
  single: () => <Field label="Fruit" initial="Banana" isClearable options={labelled(fruits)} />,
  plain: () => <Field label="Fruit" initial="Banana" isSearchable={false} options={labelled(fruits)} />,
  multiple: () => <Field label="Fruit" initial={["Banana"]} options={labelled(fruits)} />,
  creatable: () => <Field as={CreatableSelect} label="Fruit" initial="Banana" options={labelled(fruits)} />,
  tags: () => <Field as={CreatableSelect} label="Fruit" initial={["Banana"]} options={labelled(fruits)} />,
  unset: () => <Field as={CreatableSelect} label="Fruit" options={labelled(fruits)} />,
  long: () => <Field label="Country" options={labelled(countries)} />,
  remote: () => (
    <Field as={AsyncSelect} label="Country" loadOptions={(query) => searchCountries(query).then(labelled)} />
  ),
});
