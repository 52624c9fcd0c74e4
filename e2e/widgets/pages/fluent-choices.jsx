import {
  Button,
  Combobox,
  Dropdown,
  Field,
  FluentProvider,
  Menu,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
  Option,
  webLightTheme,
} from "@fluentui/react-components";
import { countries, fruits } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

const options = (names) => names.map((name) => <Option key={name}>{name}</Option>);

function Fruit({ multiple }) {
  const [, setValue] = useModel(multiple ? ["Banana"] : "Banana");
  return (
    <Field label="Fruit">
      <Dropdown
        multiselect={multiple}
        defaultValue="Banana"
        defaultSelectedOptions={["Banana"]}
        onOptionSelect={(_, data) => setValue(multiple ? data.selectedOptions : data.optionValue)}
      >
        {options(fruits)}
      </Dropdown>
    </Field>
  );
}

show(
  {
    single: () => <Fruit />,
    multiple: () => <Fruit multiple />,
    long() {
      const [, setValue] = useModel(null);
      return (
        <Field label="Country">
          <Combobox placeholder="Select a country" onOptionSelect={(_, data) => setValue(data.optionValue)}>
            {options(countries)}
          </Combobox>
        </Field>
      );
    },
    menu() {
      const [done, setDone] = useModel([]);
      const item = (name) => <MenuItem onClick={() => setDone([...done, name])}>{name}</MenuItem>;
      return (
        <Menu>
          <MenuTrigger disableButtonEnhancement>
            <Button>Export</Button>
          </MenuTrigger>
          <MenuPopover>
            <MenuList>
              {item("PDF")}
              <Menu>
                <MenuTrigger disableButtonEnhancement>
                  <MenuItem>Image</MenuItem>
                </MenuTrigger>
                <MenuPopover>
                  <MenuList>
                    {item("JPEG")}
                    {item("PNG")}
                  </MenuList>
                </MenuPopover>
              </Menu>
            </MenuList>
          </MenuPopover>
        </Menu>
      );
    },
  },
  (props) => <FluentProvider theme={webLightTheme} {...props} />,
);
