import "@material/web/slider/slider.js";
import "@material/web/switch/switch.js";
import "@material/web/textfield/filled-text-field.js";

app.innerHTML = {
  text: '<md-filled-text-field id="field" label="Note"></md-filled-text-field>',
  slider: '<p>Volume</p><md-slider id="field" value="20"></md-slider>',
  switch: '<label>Gift wrap <md-switch id="field"></md-switch></label>',
}[example];
window.state = () => (example === "switch" ? field.selected : field.value);
