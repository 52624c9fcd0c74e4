import "./kit/headless.css";
import * as Ariakit from "@ariakit/react";
import { useState } from "react";
import { countries, formats, fruits } from "./kit/choices.js";
import { showChoices } from "./kit/react-choices.js";

const having = (names, query) => names.filter((name) => name.toLowerCase().includes(query.toLowerCase()));

function Select({ label, options, value, setValue, children }) {
  const several = Array.isArray(value);
  return (
    <Ariakit.SelectProvider value={value} setValue={setValue}>
      <Ariakit.SelectLabel className="label">{label}</Ariakit.SelectLabel>
      <Ariakit.Select>
        {several ? `${value.length} selected` : value}
        <Ariakit.SelectArrow />
      </Ariakit.Select>
      <Ariakit.SelectPopover gutter={4} className="popup">
        {children ??
          options.map((name) => (
            <Ariakit.SelectItem key={name} value={name}>
              {several && <Ariakit.SelectItemCheck />}
              {name}
            </Ariakit.SelectItem>
          ))}
      </Ariakit.SelectPopover>
    </Ariakit.SelectProvider>
  );
}

function Searched(props) {
  const [query, setQuery] = useState("");
  return (
    <Ariakit.ComboboxProvider resetValueOnHide setValue={setQuery}>
      <Select {...props}>
        <Ariakit.Combobox autoSelect placeholder="Search..." />
        <Ariakit.ComboboxList>
          {having(fruits, query).map((name) => (
            <Ariakit.SelectItem key={name} value={name} render={<Ariakit.ComboboxItem />} />
          ))}
        </Ariakit.ComboboxList>
      </Select>
    </Ariakit.ComboboxProvider>
  );
}

showChoices((held, set) => (
  <>
    <Select label="Fruit" options={fruits} value={held.Fruit} setValue={set("Fruit")} />
    <Searched label="Snack" value={held.Snack} setValue={set("Snack")} />
    <Select label="Markets" options={countries} value={held.Markets} setValue={set("Markets")} />
    <Ariakit.ComboboxProvider setValue={set("Origin")}>
      <Ariakit.ComboboxLabel>Origin</Ariakit.ComboboxLabel>
      <Ariakit.Combobox />
      <Ariakit.ComboboxPopover gutter={4}>
        {having(countries, held.Origin ?? "").map((name) => (
          <Ariakit.ComboboxItem key={name} value={name} />
        ))}
      </Ariakit.ComboboxPopover>
    </Ariakit.ComboboxProvider>
    <Ariakit.MenuProvider>
      <Ariakit.MenuButton>
        Export
        <Ariakit.MenuButtonArrow />
      </Ariakit.MenuButton>
      <Ariakit.Menu>
        {formats.map((name) => (
          <Ariakit.MenuItem key={name} onClick={() => set("Export")(name)}>
            {name}
          </Ariakit.MenuItem>
        ))}
      </Ariakit.Menu>
    </Ariakit.MenuProvider>
  </>
));
