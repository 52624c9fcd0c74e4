import "@oruga-ui/theme-oruga/style.css";
import { createOruga, OrugaComponentPlugins } from "@oruga-ui/oruga-next";
import { showChoices } from "./kit/vue-choices.js";

// This stands in for the icon font, which is a package of its own.
document.head.insertAdjacentHTML("beforeend", '<style>.mdi-close::before { content: "×" }</style>');

const field = (label, widget) => `<o-field label="${label}"><${widget} v-model="model.${label}" /></o-field>`;
const trigger = (text) => `<template #trigger><o-button :label="${text}" /></template>`;
showChoices(
  `<o-field label="Fruit"><o-dropdown v-model="model.Fruit" selectable :options="labelled(fruits)">${trigger("model.Fruit")}</o-dropdown></o-field>
  ${field("Origin", `o-autocomplete :options="labelled(countries)"`)}
  ${field("Markets", `o-taginput :options="labelled(countries)"`)}
  ${field("Tags", `o-taginput allow-new :options="labelled(colours)"`)}
  <o-dropdown>${trigger("'Export'")}<o-dropdown-item v-for="name in formats" :label="name" @click="model.Export = name" /></o-dropdown>`,
  (app) => app.use(createOruga({}, OrugaComponentPlugins)),
);
