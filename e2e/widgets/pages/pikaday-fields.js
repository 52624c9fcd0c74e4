import "pikaday/css/pikaday.css";
import dayjs from "dayjs";
import Pikaday from "pikaday";

app.innerHTML = '<p><label>Delivery <input id="field"></label></p><button id="save">Save</button>';
const picker = new Pikaday({ field, defaultDate: new Date(2025, 2, 10) });
save.onclick = () => (window.state = dayjs(picker.getDate()).format("YYYY-MM-DD"));
