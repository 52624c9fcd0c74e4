import "element-plus/dist/index.css";
import ElementPlus from "element-plus";
import { show } from "./kit/vue.js";

const item = (label, field) => `<el-form><el-form-item label="${label}">${field}</el-form-item></el-form>`;
show(
  {
    switch: { template: item("Gift wrap", '<el-switch v-model="model" />'), model: false },
    switchOn: { template: item("Gift wrap", '<el-switch v-model="model" />'), model: true },
    bareSwitch: { template: '<span>Gift wrap</span> <el-switch v-model="model" />', model: false },
    slider: { template: item("Volume", '<el-slider v-model="model" />'), model: 20 },
    date: { template: item("Delivery", '<el-date-picker v-model="model" value-format="YYYY-MM-DD" />') },
    number: { template: item("Guests", '<el-input-number v-model="model" :max="10" />'), model: 2 },
  },
  (app) => app.use(ElementPlus),
);
