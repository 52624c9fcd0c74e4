import "@primer/primitives/dist/css/primitives.css";
import "@primer/primitives/dist/css/functional/themes/light.css";
import Checkbox from "../node_modules/@primer/react/dist/Checkbox/Checkbox.js";
import ToggleSwitch from "../node_modules/@primer/react/dist/ToggleSwitch/ToggleSwitch.js";
import { held } from "./kit/form.js";
import { show } from "./kit/react.js";

Object.assign(document.documentElement.dataset, { colorMode: "light", lightTheme: "light" });
show({
  "": () => (
    <>
      {held("Card", true, (value, set, label) => (
        <label>
          <Checkbox checked={value} onChange={(event) => set(event.target.checked)} /> {label}
        </label>
      ))}
      {held("Gift wrap", false, (value, set, label) => (
        <>
          <span id="wrap">{label}</span>
          <ToggleSwitch aria-labelledby="wrap" checked={value} onClick={() => set(!value)} />
        </>
      ))}
      <button>Save</button>
    </>
  ),
});
