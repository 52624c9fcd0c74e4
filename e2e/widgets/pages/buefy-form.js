import "buefy/dist/css/buefy.min.css";
import Buefy from "buefy";
import { countries, fruits } from "./kit/choices.js";
import { show } from "./kit/vue.js";

const field = (label, widget, inside = "") =>
  `<b-field label="${label}"><${widget} :model-value="model['${label}'] ?? first['${label}']"
    @update:model-value="model['${label}'] = $event">${inside}</${widget.split(" ")[0]}></b-field>`;
const template = [
  field(
    "Fruit",
    "b-dropdown",
    `<template #trigger><b-button :label="model.Fruit ?? first.Fruit" /></template>
    <b-dropdown-item v-for="fruit in fruits" :value="fruit">{{ fruit }}</b-dropdown-item>`,
  ),
  `<b-field label="Snack"><b-autocomplete v-model="snack" :data="like(fruits, snack)" @select="$event && $event !== first.Snack && (model.Snack = $event)" /></b-field>`,
  field("Markets", `b-taginput autocomplete :data="like(countries, query)" @typing="query = $event"`),
  field("Price", `b-numberinput step="0.5"`),
  `<b-field label="Delivery"><b-datepicker v-model="delivery" @update:model-value="model.Delivery = $event.toLocaleDateString('sv')" /></b-field>`,
  `<b-field label="Start"><b-timepicker hour-format="24" @update:model-value="model.Start = $event.toTimeString().slice(0, 5)" /></b-field>`,
  `<b-field label="Size"><b-radio-button v-for="(text, value) in { s: 'Small', l: 'Large' }" v-model="model.Size" :native-value="value">{{ text }}</b-radio-button></b-field>`,
  field("Volume", "b-slider"),
  `<b-switch v-model="model['Gift wrap']">Gift wrap</b-switch>`,
].join("");

const first = { Fruit: "Banana", Snack: "Banana", Markets: ["Peru", "Chad"], Price: 5, Volume: 20 };
const like = (labels, text) => labels.filter((label) => label.toLowerCase().includes(text.toLowerCase()));
const data = { model: {}, first, like, fruits, countries, snack: "Banana", query: "", delivery: new Date(2025, 2, 10) };
show({ "": { template, ...data } }, (app) => app.use(Buefy));
