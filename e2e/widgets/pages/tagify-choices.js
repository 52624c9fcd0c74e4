import "@yaireo/tagify/dist/tagify.css";
import Tagify from "@yaireo/tagify";
import { fruits } from "./kit/choices.js";

document.getElementById("app").innerHTML = `<label for="field">Fruit</label> <input id="field" value="Banana">`;
const tags = new Tagify(document.getElementById("field"), {
  whitelist: fruits,
  enforceWhitelist: window.example !== "tags",
  dropdown: { enabled: 0 },
});
window.state = () => tags.value.map((tag) => tag.value);
