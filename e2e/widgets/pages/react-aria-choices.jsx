import {
  Button,
  ComboBox,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  Menu,
  MenuItem,
  MenuTrigger,
  Popover,
  Select,
  SelectValue,
  SubmenuTrigger,
} from "react-aria-components";
import { countries, fruits } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

const panel = { background: "white", border: "1px solid", width: 200, overflow: "auto" };
const items = (names) =>
  names.map((name) => (
    <ListBoxItem key={name} id={name}>
      {name}
    </ListBoxItem>
  ));

function Suggested({ label, options, initial }) {
  const [value, setValue] = useModel(initial);
  return (
    <ComboBox selectedKey={value} onSelectionChange={setValue}>
      <Label>{label}</Label>
      <div>
        <Input />
        <Button>▼</Button>
      </div>
      <Popover style={panel}>
        <ListBox>{items(options)}</ListBox>
      </Popover>
    </ComboBox>
  );
}

show({
  single() {
    const [value, setValue] = useModel("Banana");
    return (
      <Select selectedKey={value} onSelectionChange={setValue}>
        <Label>Fruit</Label>
        <Button>
          <SelectValue />
          <span aria-hidden="true">▼</span>
        </Button>
        <Popover style={panel}>
          <ListBox>{items(fruits)}</ListBox>
        </Popover>
      </Select>
    );
  },
  typed: () => <Suggested label="Fruit" options={fruits} initial="Banana" />,
  long: () => <Suggested label="Country" options={countries} initial={null} />,
  multiple() {
    const [held, setHeld] = useModel(["Banana"]);
    return (
      <>
        <div id="label">Fruit</div>
        <ListBox
          aria-labelledby="label"
          selectionMode="multiple"
          selectedKeys={held}
          onSelectionChange={(keys) => setHeld([...keys])}
        >
          {items(fruits)}
        </ListBox>
      </>
    );
  },
  menu() {
    const [done, setDone] = useModel([]);
    const item = (name) => (
      <MenuItem key={name} onAction={() => setDone([...done, name])}>
        {name}
      </MenuItem>
    );
    return (
      <MenuTrigger>
        <Button>Export</Button>
        <Popover style={panel}>
          <Menu>
            {["CSV", "PDF"].map(item)}
            <SubmenuTrigger>
              <MenuItem>Image</MenuItem>
              <Popover style={panel}>
                <Menu>{["JPEG", "PNG"].map(item)}</Menu>
              </Popover>
            </SubmenuTrigger>
          </Menu>
        </Popover>
      </MenuTrigger>
    );
  },
});
