import "air-datepicker/air-datepicker.css";
import AirDatepicker from "air-datepicker";
import english from "air-datepicker/locale/en";

app.innerHTML = `<p><label>Delivery <input id="field" ${example}></label></p><button id="save">Save</button>`;
const picker = new AirDatepicker(field, {
  locale: english.default ?? english,
  selectedDates: [new Date(2025, 2, 10)],
  startDate: new Date(2025, 2, 10),
});
save.onclick = () => (window.state = picker.formatDate(picker.selectedDates[0], "yyyy-MM-dd"));
