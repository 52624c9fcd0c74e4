import "vant/lib/index.css";
import Vant, { Locale } from "vant";
import english from "vant/es/locale/lang/en-US.mjs";
import { countries, fruits } from "./kit/choices.js";
import { show } from "./kit/vue.js";

Locale.use("en-US", english);
const options = (labels) => labels.map((text) => ({ text, value: text }));
const wheel = `<van-field v-model="model" is-link readonly label="Country" @click="open = true" />
  <van-popup v-model:show="open" position="bottom">
    <van-picker :columns="options" :model-value="[model]" @cancel="open = false" @confirm="model = $event.selectedValues[0]; open = false" />
  </van-popup>`;
const menu = `<van-dropdown-menu><van-dropdown-item v-model="model" title="Fruit" :options="options" /></van-dropdown-menu>`;
const boxes = `<van-field label="Extras"><template #input><van-checkbox-group v-model="model" direction="horizontal">
  <van-checkbox name="bag">Bag</van-checkbox><van-checkbox name="card">Card</van-checkbox></van-checkbox-group></template></van-field>`;
show(
  {
    wheel: { template: wheel, model: "Chad", open: false, options: options(countries) },
    menu: { template: menu, model: "Banana", options: options(fruits) },
    boxes: { template: boxes, model: ["bag"] },
  },
  (app) => app.use(Vant),
);
