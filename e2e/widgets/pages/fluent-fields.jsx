import { Field, FluentProvider, Slider, SpinButton, Switch, webLightTheme } from "@fluentui/react-components";
import { show, useModel } from "./kit/react.js";

show(
  {
    slider() {
      const [value, setValue] = useModel(20);
      return (
        <Field label="Volume">
          <Slider value={value} onChange={(_, data) => setValue(data.value)} />
        </Field>
      );
    },
    switch() {
      const [on, setOn] = useModel(false);
      return <Switch label="Gift wrap" checked={on} onChange={(_, data) => setOn(data.checked)} />;
    },
    number() {
      const [value, setValue] = useModel(2);
      return (
        <Field label="Guests">
          <SpinButton value={value} onChange={(_, data) => setValue(data.value ?? Number(data.displayValue))} />
        </Field>
      );
    },
  },
  (props) => <FluentProvider theme={webLightTheme} {...props} />,
);
