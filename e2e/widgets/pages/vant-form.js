import "vant/lib/index.css";
import Vant, { Locale } from "vant";
import english from "vant/es/locale/lang/en-US.mjs";
import { fruits } from "./kit/choices.js";
import { changesOf } from "./kit/markup.js";
import { show } from "./kit/vue.js";

Locale.use("en-US", english);
const field = (label, widget) =>
  `<van-field label="${label}"><template #input><${widget} v-model="model['${label}']" /></template></van-field>`;
const template = `<van-form>
  <van-field v-model="model.Fruit" is-link readonly label="Fruit" @click="open = true" />
  <van-popup v-model:show="open" position="bottom">
    <van-picker :columns="options" :model-value="[model.Fruit]" @cancel="open = false" @confirm="model.Fruit = $event.selectedValues[0]; open = false" />
  </van-popup>
  ${field("Price", "van-stepper")}${field("Volume", "van-slider")}${field("Gift wrap", "van-switch")}${field("Quality", "van-rate")}
</van-form>`;
const model = { Fruit: "Banana", Price: 5, Volume: 20, "Gift wrap": false, Quality: 2 };

show({ "": { template, model, open: false, options: fruits.map((text) => ({ text, value: text })) } }, (app) =>
  app.use(Vant),
);
changesOf(() => ({ ...model, Price: Number(model.Price) }));
