import "./kit/headless.css";
import * as Reka from "reka-ui";
import { register } from "./kit/vue.js";
import { showChoices } from "./kit/vue-choices.js";

const list = (options) => `<ComboboxContent position="popper"><ComboboxViewport><ComboboxEmpty />
  <ComboboxItem v-for="name in ${options}" :key="name" :value="name"><ComboboxItemIndicator>✓</ComboboxItemIndicator><span>{{ name }}</span></ComboboxItem>
</ComboboxViewport></ComboboxContent>`;
const box = "display: inline-flex; gap: 6px; padding: 6px; border: 1px solid; background: white";
const chips = (
  label,
) => `<TagsInputItem v-for="name in model.${label}" :key="name" :value="name" style="padding: 2px 6px; background: #cde">
  <TagsInputItemText /><TagsInputItemDelete>×</TagsInputItemDelete></TagsInputItem>`;

showChoices(
  `<label for="Fruit">Fruit</label>
  <SelectRoot v-model="model.Fruit"><SelectTrigger id="Fruit"><SelectValue /></SelectTrigger>
    <SelectPortal><SelectContent><SelectViewport>
      <SelectItem v-for="name in fruits" :value="name"><SelectItemIndicator>✓</SelectItemIndicator><SelectItemText>{{ name }}</SelectItemText></SelectItem>
    </SelectViewport></SelectContent></SelectPortal>
  </SelectRoot>
  <label for="Snack">Snack</label>
  <ComboboxRoot v-model="model.Snack">
    <ComboboxAnchor style="${box}"><ComboboxInput id="Snack" /><ComboboxTrigger>▾</ComboboxTrigger></ComboboxAnchor>${list("fruits")}
  </ComboboxRoot>
  <label for="Markets">Markets</label>
  <ComboboxRoot v-model="model.Markets" multiple>
    <ComboboxAnchor style="${box}">
      <TagsInputRoot v-model="model.Markets" delimiter="" style="display: flex; gap: 6px">${chips("Markets")}
        <ComboboxInput as-child><TagsInputInput id="Markets" @keydown.enter.prevent /></ComboboxInput>
      </TagsInputRoot><ComboboxTrigger>▾</ComboboxTrigger>
    </ComboboxAnchor>${list("countries")}
  </ComboboxRoot>
  <label for="Tags">Tags</label>
  <TagsInputRoot id="Tags" v-model="model.Tags" style="${box}">${chips("Tags")}<TagsInputInput /></TagsInputRoot>
  <p id="title">Branch</p>
  <TreeRoot v-slot="{ flattenItems }" :items="places" :get-key="(item) => item.label" aria-labelledby="title" style="width: 240px; list-style: none">
    <TreeItem v-for="item in flattenItems" v-slot="{ isExpanded }" :key="item._id" v-bind="item.bind" :style="{ paddingLeft: item.level * 16 + 'px' }"
      @select="item.hasChildren || (model.Branch = item.value.label)">
      <span v-if="item.hasChildren">{{ isExpanded ? "📂" : "📁" }}</span> <span>{{ item.value.label }}</span>
    </TreeItem>
  </TreeRoot>`,
  (app) =>
    register(
      app,
      Object.fromEntries(Object.entries(Reka).filter(([name]) => /^(Select|Combobox|TagsInput|Tree)[A-Z]/.test(name))),
    ),
);
