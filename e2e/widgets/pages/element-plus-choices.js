import "element-plus/dist/index.css";
import ElementPlus from "element-plus";
import { countries, fruits, labelled, places } from "./kit/choices.js";
import { show } from "./kit/vue.js";

const field = (label, widget, options, model = null) => ({
  template: `<el-form><el-form-item label="${label}">${widget}</el-form-item><el-button>Save</el-button></el-form>`,
  options,
  model,
});
const select = (flags) =>
  `<el-select v-model="model" ${flags}><el-option v-for="name in options" :value="name" /></el-select>`;

show(
  {
    single: field("Fruit", select("clearable"), fruits, "Banana"),
    multiple: field("Fruit", select("multiple"), fruits, ["Banana"]),
    collapsed: field("Fruit", select("multiple collapse-tags filterable"), fruits, ["Banana"]),
    tags: field("Fruit", select("multiple filterable allow-create"), fruits, ["Banana"]),
    long: field("Country", `<el-select-v2 v-model="model" :options="options" />`, labelled(countries)),
    searchable: field("Country", `<el-select-v2 v-model="model" filterable :options="options" />`, labelled(countries)),
    cascade: field("Place", `<el-cascader v-model="model" :options="options" />`, places),
    summed: field("Fruit", select("multiple collapse-tags"), fruits, ["Banana", "Cherry", "Lemon"]),
    statuses: field("Status", select("multiple"), ["Open", "Closed", "Done", "OK"], []),
    filled: field("Place", `<el-cascader v-model="model" :options="options" />`, places, ["Asia", "Japan", "Tokyo"]),
    ticked: field("Place", `<el-tree-select v-model="model" multiple show-checkbox :data="options" />`, places, [
      "Tokyo",
    ]),
    tree: field("Place", `<el-tree-select v-model="model" :data="options" />`, places),
    menu: {
      template: `<el-dropdown @command="model.push($event)"><span>Export</span><template #dropdown><el-dropdown-menu>
        <el-dropdown-item v-for="name in ['CSV', 'PDF']" :command="name">{{ name }}</el-dropdown-item>
      </el-dropdown-menu></template></el-dropdown>`,
      model: [],
    },
  },
  (app) => app.use(ElementPlus),
);
