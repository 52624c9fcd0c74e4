import { Button, Checkbox, ConfigProvider, Form, Slider, Stepper, Switch } from "antd-mobile";
import english from "antd-mobile/es/locales/en-US";
import { show } from "./kit/react.js";

window.state = {};
show({
  "": () => (
    <ConfigProvider locale={english}>
      <Form
        layout="horizontal"
        initialValues={{ Guests: 2, Volume: 20, Card: true }}
        onValuesChange={(changed) => Object.assign(window.state, changed)}
        footer={<Button>Save</Button>}
      >
        <Form.Item name="Guests" label="Guests">
          <Stepper />
        </Form.Item>
        <Form.Item name="Volume" label="Volume">
          <Slider />
        </Form.Item>
        <Form.Item name="Gift wrap" label="Gift wrap" valuePropName="checked">
          <Switch />
        </Form.Item>
        <Form.Item name="Card" valuePropName="checked">
          <Checkbox>Card</Checkbox>
        </Form.Item>
      </Form>
    </ConfigProvider>
  ),
});
