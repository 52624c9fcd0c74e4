import "@blueprintjs/core/lib/css/blueprint.css";
import { FormGroup, Slider, Switch } from "@blueprintjs/core";
import { show, useModel } from "./kit/react.js";

show({
  slider() {
    const [value, setValue] = useModel(20);
    return (
      <FormGroup label="Volume">
        <Slider min={0} max={100} labelStepSize={25} value={value} onChange={setValue} />
      </FormGroup>
    );
  },
  switch() {
    const [on, setOn] = useModel(false);
    return <Switch label="Gift wrap" checked={on} onChange={() => setOn(!on)} />;
  },
});
