import "react-widgets/styles.css";
import { Combobox, DropdownList, Multiselect } from "react-widgets";
import { colours, countries, fruits } from "./kit/choices.js";
import { showChoices } from "./kit/react-choices.js";

showChoices((held, set) => {
  const field = (label, Widget, data, props) => (
    <div style={{ marginBottom: 16 }}>
      <label htmlFor={`${label}_input`}>{label}</label>
      <Widget id={label} data={data} value={held[label]} onChange={set(label)} {...props} />
    </div>
  );
  return (
    <>
      {field("Snack", DropdownList, fruits)}
      {field("Markets", Multiselect, countries)}
      {field("Tags", Multiselect, colours, {
        allowCreate: "onFilter",
        onCreate: (name) => set("Tags")([...held.Tags, name]),
      })}
      {field("Origin", Combobox, countries)}
    </>
  );
});
