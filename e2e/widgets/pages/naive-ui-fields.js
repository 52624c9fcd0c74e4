import { NDataTable, NDatePicker, NFormItem, NSlider, NSwitch } from "naive-ui";
import { columns, namesShown, stock } from "./kit/stock.js";
import { register, show } from "./kit/vue.js";

const field = (label, widget, model) => ({
  template: `<n-form-item label="${label}"><${widget} /></n-form-item>`,
  model,
});
const table = {
  template: `<n-data-table :columns="columns" :data="rows" :row-key="(row) => row.name" @update:checked-row-keys="model = $event" />`,
  columns: [{ type: "selection" }, ...columns.map(([key, title]) => ({ key, title, sorter: "default" }))],
  rows: stock(),
};

show(
  {
    date: field(
      "Delivery",
      `n-date-picker v-model:formatted-value="model" value-format="yyyy-MM-dd" type="date"`,
      "2025-03-10",
    ),
    slider: field("Volume", `n-slider v-model:value="model"`, 20),
    switch: field("Gift wrap", `n-switch v-model:value="model"`, false),
    sort: table,
    tick: table,
  },
  (app) => register(app, { NDataTable, NDatePicker, NFormItem, NSlider, NSwitch }),
);
if (window.example === "sort") window.state = namesShown;
