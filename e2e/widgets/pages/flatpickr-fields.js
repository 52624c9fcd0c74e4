import "flatpickr/dist/flatpickr.css";
import flatpickr from "flatpickr";

const options = {
  typed: { allowInput: true },
  range: { mode: "range", defaultDate: ["2025-03-10", "2025-03-12"] },
  time: { enableTime: true, defaultDate: "2025-03-10 09:00" },
};
app.innerHTML = '<p><label>Delivery <input id="field"></label></p><button id="save">Save</button>';
const picker = flatpickr(field, { defaultDate: "2025-03-10", disable: ["2025-03-25"], ...options[example] });
const written = (date) => picker.formatDate(date, picker.config.dateFormat);
save.onclick = () => (window.state = picker.selectedDates.map(written).join());
