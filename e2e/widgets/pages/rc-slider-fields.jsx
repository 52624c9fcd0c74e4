import "rc-slider/assets/index.css";
import Slider from "rc-slider";
import { show, useModel } from "./kit/react.js";

show({
  range() {
    const [prices, setPrices] = useModel([20, 80]);
    return <Slider range value={prices} onChange={setPrices} ariaLabelForHandle={["Lowest", "Highest"]} />;
  },
});
