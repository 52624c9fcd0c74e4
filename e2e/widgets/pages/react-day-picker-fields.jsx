import "react-day-picker/style.css";
import dayjs from "dayjs";
import { Popover } from "radix-ui";
import { useState } from "react";
import { DayPicker } from "react-day-picker";
import { show, useModel } from "./kit/react.js";

show({
  button() {
    const [date, setDate] = useState(new Date(2025, 2, 10));
    const [, save] = useModel(null);
    return (
      <>
        <label htmlFor="delivery">Delivery</label>
        <Popover.Root>
          <Popover.Trigger id="delivery">{dayjs(date).format("MMMM D, YYYY")}</Popover.Trigger>
          <Popover.Content style={{ background: "white" }}>
            <DayPicker mode="single" defaultMonth={date} selected={date} onSelect={setDate} />
          </Popover.Content>
        </Popover.Root>
        <p>
          <button onClick={() => save(dayjs(date).format("YYYY-MM-DD"))}>Save</button>
        </p>
      </>
    );
  },
});
