import "react-phone-input-2/lib/style.css";
import phoneInput from "react-phone-input-2";
import { show, useModel } from "./kit/react.js";

const PhoneInput = phoneInput.default ?? phoneInput;

function Phone() {
  const [value, setValue] = useModel("");
  return (
    <>
      <p>Phone</p>
      <PhoneInput country="us" value={value} onChange={setValue} />
    </>
  );
}

show({ "": Phone });
