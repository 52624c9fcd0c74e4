import "react-toggle/style.css";
import toggle from "react-toggle";
import { held } from "./kit/form.js";
import { show } from "./kit/react.js";

const Toggle = toggle.default ?? toggle;
const flip = (value, set, props) => (
  <Toggle checked={value} onChange={(event) => set(event.target.checked)} {...props} />
);
show({
  "": () => (
    <>
      {held("Gift wrap", false, (value, set, label) => (
        <label>
          {flip(value, set)}
          <span>{label}</span>
        </label>
      ))}
      {held("Card", true, (value, set, label) => (
        <>
          {flip(value, set, { "aria-labelledby": "card" })}
          <span id="card">{label}</span>
        </>
      ))}
      <button>Save</button>
    </>
  ),
});
