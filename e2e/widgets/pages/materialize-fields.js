import "@materializecss/materialize/dist/css/materialize.min.css";
import { Timepicker } from "@materializecss/materialize";
import { addForm, changesOf } from "./kit/markup.js";

addForm({ Start: '<input id="Start" readonly>' });
const field = document.getElementById("Start");
Timepicker.init(field, { defaultTime: "09:00", displayPlugin: "modal" });
changesOf(() => ({ Start: field.value }));
