import { DropdownMenu as Menu, Select } from "radix-ui";
import { countries, fruits } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

const panel = { background: "white", border: "1px solid", width: 200 };

function Field({ label, options, initial }) {
  const [value, setValue] = useModel(initial);
  return (
    <form>
      <label htmlFor="field">{label}</label>
      <Select.Root value={value ?? ""} onValueChange={setValue}>
        <Select.Trigger id="field">
          <Select.Value placeholder="Choose" />
          <Select.Icon />
        </Select.Trigger>
        <Select.Portal>
          <Select.Content style={panel}>
            <Select.Viewport>
              {options.map((name) => (
                <Select.Item key={name} value={name}>
                  <Select.ItemText>{name}</Select.ItemText>
                  <Select.ItemIndicator>✓</Select.ItemIndicator>
                </Select.Item>
              ))}
            </Select.Viewport>
          </Select.Content>
        </Select.Portal>
      </Select.Root>
    </form>
  );
}

show({
  single: () => <Field label="Fruit" options={fruits} initial="Banana" />,
  long: () => <Field label="Country" options={countries} initial={null} />,
  multiple() {
    const [held, setHeld] = useModel(["Banana"]);
    const set = (name) => (on) => setHeld(on ? [...held, name] : held.filter((other) => other !== name));
    return (
      <Menu.Root>
        <Menu.Trigger>Fruit</Menu.Trigger>
        <Menu.Portal>
          <Menu.Content style={panel}>
            {fruits.map((name) => (
              <Menu.CheckboxItem key={name} checked={held.includes(name)} onCheckedChange={set(name)}>
                <Menu.ItemIndicator>✓</Menu.ItemIndicator>
                {name}
              </Menu.CheckboxItem>
            ))}
          </Menu.Content>
        </Menu.Portal>
      </Menu.Root>
    );
  },
  menu() {
    const [done, setDone] = useModel([]);
    const item = (name) => (
      <Menu.Item key={name} onSelect={() => setDone([...done, name])}>
        {name}
      </Menu.Item>
    );
    return (
      <Menu.Root>
        <Menu.Trigger>Export</Menu.Trigger>
        <Menu.Portal>
          <Menu.Content style={panel}>
            {["CSV", "PDF"].map(item)}
            <Menu.Sub>
              <Menu.SubTrigger>Image</Menu.SubTrigger>
              <Menu.Portal>
                <Menu.SubContent style={panel}>{["JPEG", "PNG"].map(item)}</Menu.SubContent>
              </Menu.Portal>
            </Menu.Sub>
          </Menu.Content>
        </Menu.Portal>
      </Menu.Root>
    );
  },
});
