import * as S from "@adobe/react-spectrum";
import { parseDate, parseDateTime } from "@internationalized/date";
import { held } from "./kit/form.js";
import { show } from "./kit/react.js";

const field = (Widget, props) => (value, set, label) => (
  <Widget label={label} value={value} onChange={set} {...props} />
);
const toggle = (Widget) => (value, set, label) => (
  <Widget isSelected={value} onChange={set}>
    {label}
  </Widget>
);
const stay = { start: parseDate("2025-03-10"), end: parseDate("2025-03-12") };
show({
  "": () => (
    <S.Provider theme={S.defaultTheme} locale="en-US">
      {held("Delivery", null, field(S.DatePicker), String)}
      {held("Pickup", parseDateTime("2025-03-10T09:00"), field(S.DatePicker), (at) =>
        String(at).replace("T", " ").slice(0, 16),
      )}
      {held("Stay", stay, field(S.DateRangePicker), ({ start, end }) => [start, end].map(String))}
      {held(
        "Price",
        5,
        field(S.NumberField, { formatOptions: { style: "currency", currency: "EUR", currencyDisplay: "code" } }),
      )}
      {held("Volume", 20, field(S.Slider))}
      {held("Gift wrap", false, toggle(S.Switch))}
      <S.Button>Save</S.Button>
    </S.Provider>
  ),
});
