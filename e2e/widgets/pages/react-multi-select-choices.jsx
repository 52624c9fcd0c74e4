import { MultiSelect } from "react-multi-select-component";
import { colours, countries, labelled } from "./kit/choices.js";
import { showChoices } from "./kit/react-choices.js";

showChoices((held, set) => {
  const field = (label, names, props) => (
    <div style={{ marginBottom: 16 }}>
      <label id={label} htmlFor={label}>
        {label}
      </label>
      <MultiSelect
        labelledBy={label}
        options={labelled(names)}
        value={labelled(held[label])}
        onChange={(all) => set(label)(all.map((one) => one.value))}
        {...props}
      />
    </div>
  );
  return (
    <>
      {field("Markets", countries)}
      {field("Tags", colours, { isCreatable: true })}
    </>
  );
});
