import { Button, Cascader, Dropdown, Form, Modal, Select, TreeSelect } from "antd";
import { countries, fruits, labelled, places } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

function Field({ label, initial = null, children }) {
  const [, setValue] = useModel(initial);
  return (
    <Form
      layout="vertical"
      initialValues={{ field: initial ?? undefined }}
      onValuesChange={({ field }) => setValue(field)}
    >
      <Form.Item label={label} name="field">
        {children}
      </Form.Item>
      <Button>Save</Button>
    </Form>
  );
}

const multiple = () => (
  <Field label="Fruit" initial={["Banana"]}>
    <Select mode="multiple" options={labelled(fruits)} />
  </Field>
);

show({
  single: () => (
    <Field label="Fruit" initial="Banana">
      <Select allowClear options={labelled(fruits)} />
    </Field>
  ),
  multiple,
  dialog: () => (
    <Modal
      open
      title="Basket"
      onCancel={() => {
        window.state = "cancelled";
      }}
    >
      {multiple()}
    </Modal>
  ),
  long: () => (
    <Field label="Country">
      <Select options={labelled(countries)} />
    </Field>
  ),
  searchable: () => (
    <Field label="Country">
      <Select showSearch options={labelled(countries)} />
    </Field>
  ),
  cascade: () => (
    <Field label="Place">
      <Cascader options={places} />
    </Field>
  ),
  summed: () => (
    <Field label="Fruit" initial={["Banana", "Cherry", "Lemon"]}>
      <Select mode="multiple" maxTagCount={1} options={labelled(fruits)} />
    </Field>
  ),
  described: () => (
    <Field label="Fruit" initial="Banana">
      <Select
        options={[{ label: "Fresh", options: fruits.map((value) => ({ value, disabled: value === "Lemon" })) }]}
        optionRender={({ value }) => (
          <>
            <div>{value}</div>
            <small>Goes well with Grape juice</small>
          </>
        )}
      />
    </Field>
  ),
  sizes: () => (
    <Field label="Size" initial="100 / page">
      <Select options={labelled(["10 / page", "20 / page", "100 / page"])} />
    </Field>
  ),
  statuses: () => (
    <Field label="Status" initial={[]}>
      <Select mode="multiple" options={labelled(["Open", "Closed", "Done", "OK"])} />
    </Field>
  ),
  filled: () => (
    <Field label="Place" initial={["Asia", "Japan", "Tokyo"]}>
      <Cascader options={places} />
    </Field>
  ),
  ticked: () => (
    <Field label="Place" initial={["Tokyo"]}>
      <TreeSelect treeCheckable treeData={places} />
    </Field>
  ),
  tree: () => (
    <Field label="Place">
      <TreeSelect treeData={places} />
    </Field>
  ),
  menu() {
    const [done, setDone] = useModel([]);
    const item = (label, children) => ({ key: label, label, children });
    const items = [item("CSV"), item("PDF"), item("Image", [item("JPEG"), item("PNG")])];
    return (
      <Dropdown menu={{ items, onClick: ({ key }) => setDone([...done, key]) }}>
        <Button>Export</Button>
      </Dropdown>
    );
  },
});
