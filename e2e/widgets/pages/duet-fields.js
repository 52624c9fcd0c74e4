import "@duetds/date-picker/dist/duet/themes/default.css";
import { defineCustomElements } from "@duetds/date-picker/custom-element/index.js";
import { addForm, changesOf } from "./kit/markup.js";

defineCustomElements(window);
addForm({
  Delivery: '<duet-date-picker identifier="Delivery" value="2025-03-10"></duet-date-picker>',
  Return: '<duet-date-picker identifier="Return"></duet-date-picker>',
});
const [delivery, back] = document.querySelectorAll("duet-date-picker");
changesOf(() => ({ Delivery: delivery.value, Return: back.value }));
