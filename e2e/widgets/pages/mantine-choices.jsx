import "@mantine/core/styles.css";
import { Button, MantineProvider, Menu, MultiSelect, Select, TagsInput } from "@mantine/core";
import { countries, fruits } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

function Field({ as: Widget, initial, ...props }) {
  const [value, setValue] = useModel(initial);
  return <Widget value={value} onChange={setValue} placeholder="Pick value" {...props} />;
}

show(
  {
    single: () => <Field as={Select} label="Fruit" data={fruits} initial="Banana" />,
    multiple: () => <Field as={MultiSelect} label="Fruit" data={fruits} initial={["Banana"]} />,
    tags: () => <Field as={TagsInput} label="Fruit" data={fruits} initial={["Banana"]} />,
    searchable: () => <Field as={Select} label="Country" data={countries} initial={null} searchable limit={20} />,
    menu() {
      const [done, setDone] = useModel([]);
      const item = (name) => <Menu.Item onClick={() => setDone([...done, name])}>{name}</Menu.Item>;
      return (
        <Menu width={200}>
          <Menu.Target>
            <Button>Export</Button>
          </Menu.Target>
          <Menu.Dropdown>
            {item("PDF")}
            <Menu.Sub>
              <Menu.Sub.Target>
                <Menu.Sub.Item>Image</Menu.Sub.Item>
              </Menu.Sub.Target>
              <Menu.Sub.Dropdown>
                {item("JPEG")}
                {item("PNG")}
              </Menu.Sub.Dropdown>
            </Menu.Sub>
          </Menu.Dropdown>
        </Menu>
      );
    },
  },
  MantineProvider,
);
