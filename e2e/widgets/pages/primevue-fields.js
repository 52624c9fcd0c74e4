import Aura from "@primeuix/themes/aura";
import Column from "primevue/column";
import PrimeVue from "primevue/config";
import DataTable from "primevue/datatable";
import DatePicker from "primevue/datepicker";
import InputText from "primevue/inputtext";
import Slider from "primevue/slider";
import ToggleSwitch from "primevue/toggleswitch";
import { stock } from "./kit/stock.js";
import { register, show } from "./kit/vue.js";

show(
  {
    date: {
      template: `<label for="field">Delivery</label> <DatePicker v-model="model" input-id="field" date-format="dd/mm/yy" show-icon />`,
    },
    slider: { template: `<p id="label">Volume</p><Slider v-model="model" aria-labelledby="label" />`, model: 20 },
    switch: {
      template: `<label for="field">Gift wrap</label> <ToggleSwitch v-model="model" input-id="field" />`,
      model: false,
    },
    edit: {
      template: `<DataTable :value="rows" edit-mode="cell" @cell-edit-complete="$event.data.town = $event.newValue; model = rows.map((row) => row.town)">
        <Column field="name" header="Name" />
        <Column field="town" header="Town"><template #editor="{ data }"><InputText v-model="data.town" autofocus fluid /></template></Column>
      </DataTable>`,
      rows: stock(),
    },
  },
  (app) => {
    app.use(PrimeVue, { theme: { preset: Aura } });
    register(app, { Column, DataTable, DatePicker, InputText, Slider, ToggleSwitch });
  },
);
if (window.example === "date") {
  const model = window.state;
  window.state = () => model() && new Date(model()).toLocaleDateString("sv");
}
