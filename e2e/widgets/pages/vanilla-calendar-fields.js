import "vanilla-calendar-pro/styles/index.css";
import { Calendar } from "vanilla-calendar-pro";
import { addForm, changesOf } from "./kit/markup.js";

addForm({ Delivery: '<input id="Delivery" value="2025-03-10">', Stay: '<input id="Stay" size="30" readonly>' });
const open = (id, options) => {
  const calendar = new Calendar(id, {
    inputMode: true,
    selectedYear: 2025,
    selectedMonth: 2,
    onChangeToInput({ context }) {
      context.inputElement.value = context.selectedDates.join(" — ");
    },
    ...options,
  });
  calendar.init();
  return () => [...(calendar.context.selectedDates ?? options.selectedDates ?? [])];
};
const single = open("#Delivery", { selectedDates: ["2025-03-10"] });
const range = open("#Stay", { selectionDatesMode: "multiple-ranged" });
changesOf(() => ({ Delivery: single()[0], Stay: range() }));
