import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/components/button/button.js";
import "@shoelace-style/shoelace/dist/components/dropdown/dropdown.js";
import "@shoelace-style/shoelace/dist/components/menu/menu.js";
import "@shoelace-style/shoelace/dist/components/menu-item/menu-item.js";
import "@shoelace-style/shoelace/dist/components/option/option.js";
import "@shoelace-style/shoelace/dist/components/select/select.js";
import { fruits } from "./kit/choices.js";

const options = fruits.map((name) => `<sl-option value="${name}">${name}</sl-option>`).join("");
const item = (name) => `<sl-menu-item value="${name}">${name}</sl-menu-item>`;
const app = document.getElementById("app");
app.innerHTML = {
  single: `<sl-select label="Fruit" value="Banana" clearable>${options}</sl-select>`,
  multiple: `<sl-select label="Fruit" value="Banana" multiple>${options}</sl-select>`,
  menu: `<sl-dropdown><sl-button slot="trigger" caret>Export</sl-button><sl-menu>${item("CSV")}${item("PDF")}
    <sl-menu-item>Image<sl-menu slot="submenu">${item("JPEG")}${item("PNG")}</sl-menu></sl-menu-item></sl-menu></sl-dropdown>`,
}[window.example];

const done = [];
app.addEventListener("sl-select", ({ detail }) => detail.item.value && done.push(detail.item.value));
window.state = () => app.querySelector("sl-select")?.value ?? done;
