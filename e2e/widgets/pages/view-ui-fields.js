import "view-ui-plus/dist/styles/viewuiplus.css";
import ViewUI from "view-ui-plus";
import english from "view-ui-plus/dist/locale/en-US";
import { countries } from "./kit/choices.js";
import { show } from "./kit/vue.js";

const field = (label, widget, model = null) => ({
  template: `<Form :label-width="90"><FormItem label="${label}">${widget}</FormItem></Form>`,
  model,
  countries,
});
const options = `<Option v-for="name in countries" :key="name" :value="name">{{ name }}</Option>`;
show(
  {
    range: field("Stay", `<DatePicker type="daterange" @on-change="model = $event" />`),
    moment: field("Pickup", `<DatePicker type="datetime" format="yyyy-MM-dd HH:mm" @on-change="model = $event" />`),
    stars: field("Quality", `<Rate v-model="model" />`, 2),
    summed: field("Markets", `<Select v-model="model" multiple :max-tag-count="1">${options}</Select>`, [
      "Peru",
      "Chad",
    ]),
  },
  (app) => app.use(ViewUI, { locale: english.default ?? english }),
);
