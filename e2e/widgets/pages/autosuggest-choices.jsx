import "./kit/headless.css";
import { useState } from "react";
import Autosuggest from "react-autosuggest";
import { countries, fruits } from "./kit/choices.js";
import { showChoices } from "./kit/react-choices.js";

const theme = {
  suggestionsContainer: { display: "none" },
  suggestionsContainerOpen: { display: "block", position: "absolute" },
  suggestionHighlighted: { background: "#ddd" },
};

function Field({ label, names, value, onChange }) {
  const [offered, setOffered] = useState([]);
  return (
    <>
      <label htmlFor={label}>{label}</label>
      <Autosuggest
        id={label}
        theme={theme}
        suggestions={offered}
        onSuggestionsFetchRequested={({ value }) =>
          setOffered(names.filter((name) => name.toLowerCase().includes(value.toLowerCase())))
        }
        onSuggestionsClearRequested={() => setOffered([])}
        getSuggestionValue={String}
        renderSuggestion={(name) => <div>{name}</div>}
        inputProps={{ id: label, value: value ?? "", onChange: (_, { newValue }) => onChange(newValue) }}
      />
    </>
  );
}

showChoices((held, set) => (
  <>
    <Field label="Snack" names={fruits} value={held.Snack} onChange={set("Snack")} />
    <Field label="Origin" names={countries} value={held.Origin} onChange={set("Origin")} />
  </>
));
