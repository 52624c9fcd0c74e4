import { Slider } from "radix-ui";
import { show, useModel } from "./kit/react.js";

show({
  slider() {
    const [price, setPrice] = useModel(100);
    return (
      <form>
        <label>Price</label>
        <Slider.Root
          value={[price]}
          max={5000}
          onValueChange={([value]) => setPrice(value)}
          style={{ position: "relative", display: "flex", width: 300, height: 20 }}
        >
          <Slider.Track style={{ flexGrow: 1, background: "silver" }} />
          <Slider.Thumb style={{ display: "block", width: 20, height: 20, background: "navy" }} />
        </Slider.Root>
      </form>
    );
  },
});
