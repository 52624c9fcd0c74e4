import { Calendar } from "@fullcalendar/core";
import dayGrid from "@fullcalendar/daygrid";
import interaction from "@fullcalendar/interaction";

const events = [
  { title: "Audit", start: "2025-03-10" },
  { title: "Launch", start: "2025-03-13" },
];
const calendar = new Calendar(document.getElementById("app"), {
  plugins: [dayGrid, interaction],
  initialDate: "2025-03-10",
  editable: true,
  events,
});
calendar.render();
window.state = () => calendar.getEvents().map((event) => event.startStr);
