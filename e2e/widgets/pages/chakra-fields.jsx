import { ChakraProvider, defaultSystem, Slider, Switch } from "@chakra-ui/react";
import { show, useModel } from "./kit/react.js";

show(
  {
    slider() {
      const [value, setValue] = useModel(20);
      return (
        <Slider.Root width="300px" value={[value]} onValueChange={(e) => setValue(e.value[0])}>
          <Slider.Label>Volume</Slider.Label>
          <Slider.Control>
            <Slider.Track>
              <Slider.Range />
            </Slider.Track>
            <Slider.Thumbs />
          </Slider.Control>
        </Slider.Root>
      );
    },
    switch() {
      const [on, setOn] = useModel(false);
      return (
        <Switch.Root checked={on} onCheckedChange={(e) => setOn(e.checked)}>
          <Switch.HiddenInput />
          <Switch.Control />
          <Switch.Label>Gift wrap</Switch.Label>
        </Switch.Root>
      );
    },
  },
  (props) => <ChakraProvider value={defaultSystem} {...props} />,
);
