import "nouislider/dist/nouislider.css";
import noUiSlider from "nouislider";

app.innerHTML = '<p>Price</p><div id="box"></div>';
const slider = noUiSlider.create(box, { start: 2, step: 0.5, range: { min: 0, max: 10 } });
window.state = () => Number(slider.get());
