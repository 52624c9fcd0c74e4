import "quasar/dist/quasar.css";
import { ClosePopup, QBtnDropdown, QItem, QList, QSelect, Quasar } from "quasar";
import { countries, fruits } from "./kit/choices.js";
import { show } from "./kit/vue.js";

const field = (flags, options, model = null) => ({
  template: `<q-select ${flags} v-model="model" :options="options" />`,
  options,
  model,
});

show(
  {
    single: field(`label="Fruit"`, fruits, "Banana"),
    multiple: field(`label="Fruit" multiple use-chips`, fruits, ["Banana"]),
    long: field(`label="Country"`, countries),
    menu: {
      template: `<q-btn-dropdown label="Export"><q-list>
        <q-item v-for="name in ['CSV', 'PDF']" clickable v-close-popup @click="model.push(name)">{{ name }}</q-item>
      </q-list></q-btn-dropdown>`,
      model: [],
    },
  },
  (app) => app.use(Quasar, { components: { QBtnDropdown, QItem, QList, QSelect }, directives: { ClosePopup } }),
);
