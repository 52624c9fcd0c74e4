import "vuetify/dist/vuetify.css";
import { createVuetify } from "vuetify";
import { VApp, VAutocomplete, VBtn, VCombobox, VList, VListItem, VMenu, VSelect } from "vuetify/components";
import { aliases, mdi } from "vuetify/iconsets/mdi-svg";
import { countries, fruits } from "./kit/choices.js";
import { show } from "./kit/vue.js";

const field = (widget, items, model = null) => ({
  template: `<v-app><div><${widget} v-model="model" :items="items" /></div></v-app>`,
  items,
  model,
});
const components = { VApp, VAutocomplete, VBtn, VCombobox, VList, VListItem, VMenu, VSelect };

show(
  {
    single: field(`v-select label="Fruit"`, fruits, "Banana"),
    multiple: field(`v-select label="Fruit" multiple chips`, fruits, ["Banana"]),
    tags: field(`v-combobox label="Fruit" multiple chips closable-chips`, fruits, ["Banana"]),
    long: field(`v-select label="Country"`, countries),
    searchable: field(`v-autocomplete label="Country"`, countries),
    menu: {
      template: `<v-app><v-btn>Export<v-menu activator="parent"><v-list>
        <v-list-item v-for="name in ['CSV', 'PDF']" :title="name" @click="model.push(name)" />
      </v-list></v-menu></v-btn></v-app>`,
      model: [],
    },
  },
  (app) => app.use(createVuetify({ components, icons: { aliases, sets: { mdi } } })),
);
