import { Button, DatePicker, Form, InputNumber, Slider, Switch, TimePicker } from "antd";
import dayjs from "dayjs";
import { show, useModel } from "./kit/react.js";

const saved =
  (label, field, initial, written = (value) => value) =>
  () => {
    const [, save] = useModel(null);
    return (
      <Form initialValues={{ field: initial }} onFinish={({ field }) => save(written(field))}>
        <Form.Item label={label} name="field">
          {field}
        </Form.Item>
        <Button htmlType="submit">Save</Button>
      </Form>
    );
  };
const day = (date) => date?.format("YYYY-MM-DD");
show({
  date: saved("Delivery", <DatePicker />, dayjs("2025-03-10"), day),
  dateTime: saved("Delivery", <DatePicker showTime />, null, (date) => date?.format("YYYY-MM-DD HH:mm")),
  time: saved("Start", <TimePicker format="HH:mm" />, null, (date) => date?.format("HH:mm")),
  range: saved("Stay", <DatePicker.RangePicker />, null, (dates) => dates?.map(day)),
  number: saved("Guests", <InputNumber min={1} max={10} />, 2),
  slider: saved("Volume", <Slider />, 20),
  switch: saved("Gift wrap", <Switch />, false),
});
