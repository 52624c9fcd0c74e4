import "ant-design-vue/dist/reset.css";
import Antd from "ant-design-vue";
import { showChoices } from "./kit/vue-choices.js";

const field = (label, widget) =>
  `<a-form-item label="${label}" name="${label}"><${widget} v-model:value="model.${label}" /></a-form-item>`;
showChoices(
  `<a-form :model="model">
    ${field("Fruit", `a-select :options="labelled(fruits)"`)}
    ${field("Markets", `a-select mode="multiple" :options="labelled(countries)"`)}
    ${field("Tags", `a-select mode="tags" :options="labelled(colours)"`)}
    ${field("Branch", `a-tree-select :tree-data="places"`)}
    ${field("Speed", `a-segmented :options="speeds"`)}
  </a-form>`,
  (app) => app.use(Antd),
);
