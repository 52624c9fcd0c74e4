import {
  Button,
  ChakraProvider,
  Combobox,
  createListCollection,
  defaultSystem,
  Menu,
  Portal,
  Select,
  useFilter,
  useListCollection,
} from "@chakra-ui/react";
import { countries, fruits, labelled } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

const collection = createListCollection({ items: labelled(fruits) });

function Fruit({ multiple }) {
  const [value, setValue] = useModel(multiple ? ["Banana"] : "Banana");
  return (
    <Select.Root
      collection={collection}
      multiple={multiple}
      width="320px"
      value={[value].flat()}
      onValueChange={(e) => setValue(multiple ? e.value : e.value[0])}
    >
      <Select.HiddenSelect />
      <Select.Label>Fruit</Select.Label>
      <Select.Control>
        <Select.Trigger>
          <Select.ValueText placeholder="Select one" />
        </Select.Trigger>
        <Select.IndicatorGroup>
          <Select.Indicator />
        </Select.IndicatorGroup>
      </Select.Control>
      <Portal>
        <Select.Positioner>
          <Select.Content>
            {collection.items.map((item) => (
              <Select.Item item={item} key={item.value}>
                {item.label}
                <Select.ItemIndicator />
              </Select.Item>
            ))}
          </Select.Content>
        </Select.Positioner>
      </Portal>
    </Select.Root>
  );
}

show(
  {
    single: () => <Fruit />,
    multiple: () => <Fruit multiple />,
    searchable() {
      const [, setValue] = useModel(null);
      const { contains } = useFilter({ sensitivity: "base" });
      const { collection, filter } = useListCollection({
        initialItems: labelled(countries),
        filter: contains,
        limit: 20,
      });
      return (
        <Combobox.Root
          collection={collection}
          width="320px"
          onInputValueChange={(e) => filter(e.inputValue)}
          onValueChange={(e) => setValue(e.value[0])}
        >
          <Combobox.Label>Country</Combobox.Label>
          <Combobox.Control>
            <Combobox.Input placeholder="Type to search" />
            <Combobox.IndicatorGroup>
              <Combobox.ClearTrigger />
              <Combobox.Trigger />
            </Combobox.IndicatorGroup>
          </Combobox.Control>
          <Portal>
            <Combobox.Positioner>
              <Combobox.Content>
                <Combobox.Empty>No items found</Combobox.Empty>
                {collection.items.map((item) => (
                  <Combobox.Item item={item} key={item.value}>
                    {item.label}
                    <Combobox.ItemIndicator />
                  </Combobox.Item>
                ))}
              </Combobox.Content>
            </Combobox.Positioner>
          </Portal>
        </Combobox.Root>
      );
    },
    menu() {
      const [done, setDone] = useModel([]);
      return (
        <Menu.Root onSelect={(e) => setDone([...done, e.value])}>
          <Menu.Trigger asChild>
            <Button variant="outline">Export</Button>
          </Menu.Trigger>
          <Portal>
            <Menu.Positioner>
              <Menu.Content>
                <Menu.Item value="CSV">CSV</Menu.Item>
                <Menu.Item value="PDF">PDF</Menu.Item>
              </Menu.Content>
            </Menu.Positioner>
          </Portal>
        </Menu.Root>
      );
    },
  },
  (props) => <ChakraProvider value={defaultSystem} {...props} />,
);
