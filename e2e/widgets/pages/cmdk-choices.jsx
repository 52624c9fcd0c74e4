import { Command } from "cmdk";
import { Popover } from "radix-ui";
import { useState } from "react";
import { countries, fruits } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

// The usual recipe: choosing what is held clears it, and only a tick tells what that is.
function Field({ label, options, initial }) {
  const [value, setValue] = useModel(initial);
  const [open, setOpen] = useState(false);
  const choose = (name) => {
    setValue(name === value ? null : name);
    setOpen(false);
  };
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <label htmlFor="field">{label}</label>
      <Popover.Trigger id="field" role="combobox">
        {value ?? "Choose"}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content style={{ background: "white", border: "1px solid" }}>
          <Command>
            <Command.Input placeholder="Search" />
            <Command.List style={{ maxHeight: 200, overflow: "auto" }}>
              <Command.Empty>Nothing found</Command.Empty>
              {options.map((name) => (
                <Command.Item key={name} onSelect={() => choose(name)}>
                  <svg width="14" height="14" style={{ opacity: name === value ? 1 : 0 }}>
                    <path d="M1 7l4 5 8-10" />
                  </svg>
                  {name}
                </Command.Item>
              ))}
            </Command.List>
          </Command>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

show({
  single: () => <Field label="Fruit" options={fruits} initial="Banana" />,
  long: () => <Field label="Country" options={countries} initial={null} />,
});
