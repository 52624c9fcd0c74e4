import "flatpickr/dist/flatpickr.css";
import flatpickr from "flatpickr";

app.innerHTML = '<p><label>Delivery <input id="field"></label></p><button id="save">Save</button>';
const picker = flatpickr(field, {
  defaultDate: "2025-03-10",
  allowInput: example === "typed",
  disable: ["2025-03-25"],
});
save.onclick = () => (window.state = picker.formatDate(picker.selectedDates[0], "Y-m-d"));
