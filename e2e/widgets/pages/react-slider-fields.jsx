import slider from "react-slider";
import { held } from "./kit/form.js";
import { show } from "./kit/react.js";

const Slider = slider.default ?? slider;
const css = `.slider { height: 50px; max-width: 500px } .upright { height: 200px; width: 50px }
  .thumb { width: 50px; line-height: 50px; text-align: center; background: black; color: white; cursor: pointer }
  .track { top: 20px; height: 10px; background: #ddd } .upright .track { top: auto; height: auto; left: 20px; width: 10px }`;
const thumb = ({ key, ...props }, { valueNow }) => (
  <div key={key} {...props}>
    {valueNow}
  </div>
);
const field = (props) => (value, set, label) => (
  <>
    <label>{label}</label>
    <Slider className="slider" value={value} onChange={set} renderThumb={thumb} {...props} />
  </>
);
show({
  "": () => (
    <>
      <style>{css}</style>
      {held("Volume", 20, field())}
      {held("Budget", [10, 90], field({ ariaLabel: ["Lowest", "Highest"], pearling: true, minDistance: 10 }))}
      {held("Heat", 20, field({ className: "upright", orientation: "vertical", invert: true, max: 1000 }))}
      <button>Save</button>
    </>
  ),
});
