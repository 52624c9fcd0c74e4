import "view-ui-plus/dist/styles/viewuiplus.css";
import ViewUI from "view-ui-plus";
import english from "view-ui-plus/dist/locale/en-US";
import { countries, fruits, places } from "./kit/choices.js";
import { changesOf } from "./kit/markup.js";
import { columns, namesShown, stock } from "./kit/stock.js";
import { show } from "./kit/vue.js";

const field = (label, widget, more = "", inside = "") =>
  `<FormItem label="${label}"><${widget} v-model="model['${label}']" ${more}>${inside}</${widget}></FormItem>`;
const options = (list) => `<Option v-for="name in ${list}" :key="name" :value="name">{{ name }}</Option>`;
const template = `<Form :label-width="90">${[
  field("Fruit", "Select", "", options("fruits")),
  field("Snack", "Select", "filterable", options("fruits")),
  field("Markets", "Select", "multiple filterable", options("countries")),
  field("Place", "Cascader", `:data="places"`),
  field("Delivery", "DatePicker", `type="date"`),
  field("Start", "TimePicker", `format="HH:mm"`),
  field("Volume", "Slider"),
  field("Gift wrap", "i-switch"),
].join(
  "",
)}<Dropdown @on-click="model.Export = $event"><a href="javascript:void(0)">Export <Icon type="ios-arrow-down" /></a>
  <template #list><DropdownMenu><DropdownItem name="CSV">CSV</DropdownItem><DropdownItem name="PDF">PDF</DropdownItem></DropdownMenu></template></Dropdown></Form>`;
const model = {
  Fruit: "Banana",
  Snack: "Banana",
  Markets: ["Peru", "Chad"],
  Place: [],
  Delivery: new Date(2025, 2, 10),
  Start: "09:00",
  Volume: 20,
  "Gift wrap": false,
};
const fields = [{ type: "selection", width: 60 }, ...columns.map(([key, title]) => ({ key, title, sortable: true }))];
const table = {
  template: `<Table :columns="fields" :data="rows" @on-selection-change="model = $event.map((row) => row.name)" />`,
  fields,
  rows: stock(),
};

show({ "": { template, model, fruits, countries, places }, sort: table, tick: table }, (app) =>
  app.use(ViewUI, { locale: english.default ?? english }),
);
if (window.example === "sort") window.state = namesShown;
if (window.example === "")
  changesOf(() => ({
    ...model,
    Markets: [...model.Markets],
    Place: model.Place.at(-1),
    Delivery: new Date(model.Delivery).toLocaleDateString("sv"),
  }));
