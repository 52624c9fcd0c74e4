import Switch from "react-switch";
import { show, useModel } from "./kit/react.js";

const ReactSwitch = Switch.default ?? Switch;
show({
  switch() {
    const [on, setOn] = useModel(false);
    return (
      <label>
        <span>Gift wrap</span>
        <ReactSwitch checked={on} onChange={setOn} />
      </label>
    );
  },
});
