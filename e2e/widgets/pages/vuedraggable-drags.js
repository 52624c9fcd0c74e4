import draggable from "vuedraggable";
import { board, cardStyle, songs } from "./kit/stock.js";
import { register, show } from "./kit/vue.js";

const template = `<div style="display: flex; gap: 20px"><div v-for="(_, title) in model" style="flex: 1"><h3>{{ title }}</h3>
  <draggable v-model="model[title]" group="all" :item-key="(name) => name" :animation="200" style="min-height: 60px">
    <template #item="{ element }"><div style="${cardStyle}">{{ element }}</div></template>
  </draggable></div></div>`;
show({ list: { template, model: { Songs: songs() } }, board: { template, model: board() } }, (app) =>
  register(app, { draggable: draggable.default ?? draggable }),
);
