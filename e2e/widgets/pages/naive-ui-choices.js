import { NButton, NCascader, NDropdown, NFormItem, NSelect } from "naive-ui";
import { countries, fruits, labelled, places } from "./kit/choices.js";
import { register, show } from "./kit/vue.js";

const field = (label, widget, options, model = null) => ({
  template: `<n-form-item label="${label}"><${widget} v-model:value="model" :options="options" /></n-form-item>`,
  options,
  model,
});
const action = (label, children) => ({ label, key: label, children });

show(
  {
    single: field("Fruit", "n-select", labelled(fruits), "Banana"),
    multiple: field("Fruit", "n-select multiple", labelled(fruits), ["Banana"]),
    tags: field("Fruit", "n-select multiple filterable tag", labelled(fruits), ["Banana"]),
    long: field("Country", "n-select", labelled(countries)),
    searchable: field("Country", "n-select filterable", labelled(countries)),
    cascade: field("Place", `n-cascader check-strategy="child"`, places),
    menu: {
      template: `<n-dropdown trigger="hover" :options="options" @select="model.push($event)"><n-button>Export</n-button></n-dropdown>`,
      options: [action("PDF"), action("Image", [action("JPEG"), action("PNG")])],
      model: [],
    },
  },
  (app) => register(app, { NButton, NCascader, NDropdown, NFormItem, NSelect }),
);
