import {
  ActionButton,
  ComboBox,
  defaultTheme,
  Form,
  Item,
  Menu,
  MenuTrigger,
  Picker,
  Provider,
  Radio,
  RadioGroup,
  TabList,
  TabPanels,
  Tabs,
} from "@adobe/react-spectrum";
import { countries, formats, fruits, sizes, tabs } from "./kit/choices.js";
import { showChoices } from "./kit/react-choices.js";

const items = (names) => names.map((name) => <Item key={name}>{name}</Item>);
const Theme = ({ children }) => (
  <Provider theme={defaultTheme} colorScheme="light">
    {children}
  </Provider>
);

showChoices((held, set) => {
  const field = (label) => ({ label, selectedKey: held[label], onSelectionChange: set(label) });
  return (
    <Form maxWidth="size-3600">
      <Picker {...field("Fruit")}>{items(fruits)}</Picker>
      <ComboBox {...field("Snack")}>{items(fruits)}</ComboBox>
      <Picker {...field("Country")}>{items(countries)}</Picker>
      <RadioGroup label="Size" value={held.Size} onChange={set("Size")}>
        {sizes.map((name) => (
          <Radio key={name} value={name}>
            {name}
          </Radio>
        ))}
      </RadioGroup>
      <MenuTrigger>
        <ActionButton>Export</ActionButton>
        <Menu onAction={set("Export")}>{items(formats)}</Menu>
      </MenuTrigger>
      <Tabs aria-label="Parts" selectedKey={held.Tab} onSelectionChange={set("Tab")}>
        <TabList>{items(tabs)}</TabList>
        <TabPanels>
          {tabs.map((name) => (
            <Item key={name}>Nothing here yet.</Item>
          ))}
        </TabPanels>
      </Tabs>
    </Form>
  );
}, Theme);
