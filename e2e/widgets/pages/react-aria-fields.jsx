import {
  DateField,
  DateInput,
  DateSegment,
  Label,
  Slider,
  SliderThumb,
  SliderTrack,
  Switch,
  TimeField,
} from "react-aria-components";
import { show, useModel } from "./kit/react.js";

const segmented = (Field) => () => {
  const [, hold] = useModel(null);
  return (
    <Field onChange={(value) => hold(value?.toString())}>
      <Label>Delivery</Label>
      <DateInput>{(segment) => <DateSegment segment={segment} />}</DateInput>
    </Field>
  );
};
show({
  date: segmented(DateField),
  time: segmented(TimeField),
  slider() {
    const [volume, setVolume] = useModel(20);
    return (
      <Slider value={volume} onChange={setVolume}>
        <Label>Volume</Label>
        <SliderTrack style={{ height: 20, background: "silver" }}>
          <SliderThumb style={{ width: 20, height: 20, top: 10, background: "navy" }} />
        </SliderTrack>
      </Slider>
    );
  },
  switch() {
    const [on, setOn] = useModel(false);
    return (
      <Switch isSelected={on} onChange={setOn}>
        Gift wrap
      </Switch>
    );
  },
});
