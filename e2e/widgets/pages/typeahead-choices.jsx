import "bootstrap/dist/css/bootstrap.min.css";
import "react-bootstrap-typeahead/css/Typeahead.css";
import "react-bootstrap-typeahead/css/Typeahead.bs5.css";
import { useState } from "react";
import { AsyncTypeahead, Typeahead } from "react-bootstrap-typeahead";
import { colours, countries, fruits, searchCountries } from "./kit/choices.js";
import { showChoices } from "./kit/react-choices.js";

function Remote(props) {
  const [options, setOptions] = useState([]);
  const [loading, setLoading] = useState(false);
  const search = async (query) => {
    setLoading(true);
    setOptions(await searchCountries(query));
    setLoading(false);
  };
  return <AsyncTypeahead {...props} options={options} isLoading={loading} onSearch={search} />;
}

showChoices((held, set) => {
  const field = (label, Widget, props) => (
    <div className="mb-3">
      <label htmlFor={label}>{label}</label>
      <Widget
        id={`${label}-list`}
        inputProps={{ id: label }}
        selected={[held[label] ?? []].flat()}
        onChange={(all) => set(label)(props?.multiple ? all.map((one) => one.label ?? one) : (all[0] ?? null))}
        {...props}
      />
    </div>
  );
  return (
    <>
      {field("Snack", Typeahead, { options: fruits })}
      {field("Markets", Typeahead, { options: countries, multiple: true })}
      {field("Tags", Typeahead, { options: colours, multiple: true, allowNew: true })}
      {field("Origin", Remote)}
    </>
  );
});
