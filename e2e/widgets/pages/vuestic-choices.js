import "vuestic-ui/css";
import { createVuestic } from "vuestic-ui";
import { showChoices } from "./kit/vue-choices.js";

const field = (label, flags) =>
  `<div style="margin-bottom: 16px"><va-select label="${label}" v-model="model.${label}" ${flags} /></div>`;
showChoices(
  `${field("Fruit", `:options="fruits"`)}
  ${field("Snack", `:options="fruits" searchable`)}
  ${field("Markets", `:options="countries" multiple`)}
  ${field("Origin", `:options="countries" autocomplete`)}
  <p>Speed</p><va-button-toggle v-model="model.Speed" :options="labelled(speeds)" />
  <va-menu :options="formats" @selected="model.Export = $event"><template #anchor><va-button>Export</va-button></template></va-menu>`,
  (app) => app.use(createVuestic()),
);
