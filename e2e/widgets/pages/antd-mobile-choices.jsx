import { ActionSheet, Button, ConfigProvider, Form, Picker, Segmented, Selector, Tabs } from "antd-mobile";
import english from "antd-mobile/es/locales/en-US";
import { useState } from "react";
import { formats, fruits, labelled, sizes, speeds, tabs } from "./kit/choices.js";
import { showChoices } from "./kit/react-choices.js";

function Wheel({ value, onChange }) {
  const [open, setOpen] = useState(false);
  return (
    <Form.Item label="Fruit" onClick={() => setOpen(true)}>
      <Picker
        columns={[labelled(fruits)]}
        visible={open}
        value={[value]}
        onClose={() => setOpen(false)}
        onConfirm={([next]) => onChange(next)}
      >
        {([item]) => item?.label}
      </Picker>
    </Form.Item>
  );
}

const English = ({ children }) => <ConfigProvider locale={english}>{children}</ConfigProvider>;

showChoices(
  (held, set) => (
    <>
      <Form>
        <Wheel value={held.Fruit} onChange={set("Fruit")} />
        <Form.Item label="Size">
          <Selector options={labelled(sizes)} value={[held.Size]} onChange={([next]) => set("Size")(next)} />
        </Form.Item>
        <Form.Item label="Speed">
          <Segmented options={speeds} value={held.Speed} onChange={set("Speed")} />
        </Form.Item>
      </Form>
      <Button
        onClick={() =>
          ActionSheet.show({
            closeOnAction: true,
            actions: formats.map((key) => ({ key, text: key })),
            onAction: ({ key }) => set("Export")(key),
          })
        }
      >
        Export
      </Button>
      <Tabs activeKey={held.Tab} onChange={set("Tab")}>
        {tabs.map((name) => (
          <Tabs.Tab key={name} title={name}>
            Nothing here yet.
          </Tabs.Tab>
        ))}
      </Tabs>
    </>
  ),
  English,
);
