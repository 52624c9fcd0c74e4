import "@material/web/select/outlined-select.js";
import "@material/web/select/select-option.js";
import { fruits } from "./kit/choices.js";

const option = (name) =>
  `<md-select-option value="${name}" ${name === "Banana" ? "selected" : ""}><div slot="headline">${name}</div></md-select-option>`;
document.getElementById("app").innerHTML =
  `<md-outlined-select label="Fruit">${fruits.map(option).join("")}</md-outlined-select>`;
window.state = () => document.querySelector("md-outlined-select").value;
