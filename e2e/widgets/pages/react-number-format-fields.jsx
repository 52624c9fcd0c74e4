import { NumericFormat, PatternFormat } from "react-number-format";
import { held } from "./kit/form.js";
import { show } from "./kit/react.js";

const field = (Widget, props) => (value, set, label) => (
  <label>
    {label} <Widget value={value} valueIsNumericString onValueChange={(values) => set(values.value)} {...props} />
  </label>
);
show({
  "": () => (
    <>
      {held(
        "Price",
        "5",
        field(NumericFormat, { prefix: "$", thousandSeparator: true, decimalScale: 2, fixedDecimalScale: true }),
        Number,
      )}
      {held(
        "Weight",
        "5",
        field(NumericFormat, { suffix: " kg", thousandSeparator: ".", decimalSeparator: "," }),
        Number,
      )}
      {held("Phone", "", field(PatternFormat, { format: "+1 (###) ###-####", mask: "_", allowEmptyFormatting: true }))}
      <button>Save</button>
    </>
  ),
});
