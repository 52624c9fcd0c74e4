import "react-datepicker/dist/react-datepicker.css";
import dayjs from "dayjs";
import { useState } from "react";
import DatePicker from "react-datepicker";
import { show, useModel } from "./kit/react.js";

show({
  date() {
    const [date, setDate] = useState(new Date(2025, 2, 10));
    const [, save] = useModel(null);
    return (
      <>
        <label htmlFor="delivery">Delivery</label>
        <DatePicker id="delivery" selected={date} onChange={setDate} />
        <p>
          <button onClick={() => save(dayjs(date).format("YYYY-MM-DD"))}>Save</button>
        </p>
      </>
    );
  },
});
