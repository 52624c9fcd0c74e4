import { OTPInput } from "input-otp";
import { show, useModel } from "./kit/react.js";

const box = (slot, at) => (
  <div key={at} style={{ width: 40, height: 40, border: "1px solid" }}>
    {slot.char}
  </div>
);
show({
  code() {
    const [code, setCode] = useModel("");
    return (
      <>
        <label htmlFor="code">Code</label>
        <OTPInput
          id="code"
          maxLength={6}
          value={code}
          onChange={setCode}
          render={({ slots }) => <div style={{ display: "flex" }}>{slots.map(box)}</div>}
        />
      </>
    );
  },
});
