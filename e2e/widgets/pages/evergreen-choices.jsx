import { Button, Combobox, FormField, Menu, Popover, SelectMenu, TagInput } from "evergreen-ui";
import { countries, formats, fruits, labelled } from "./kit/choices.js";
import { showChoices } from "./kit/react-choices.js";

showChoices((held, set) => {
  const field = (label, widget) => (
    <FormField label={label} labelFor={label} marginBottom={16}>
      {widget}
    </FormField>
  );
  return (
    <>
      {field(
        "Fruit",
        <SelectMenu
          title="Select one"
          options={labelled(fruits)}
          selected={held.Fruit}
          onSelect={(item) => set("Fruit")(item.value)}
        >
          <Button>{held.Fruit}</Button>
        </SelectMenu>,
      )}
      {field(
        "Snack",
        <Combobox items={fruits} selectedItem={held.Snack} onChange={set("Snack")} inputProps={{ id: "Snack" }} />,
      )}
      {field(
        "Markets",
        <SelectMenu
          isMultiSelect
          title="Select several"
          options={labelled(countries)}
          selected={held.Markets}
          onSelect={(item) => set("Markets")([...held.Markets, item.value])}
          onDeselect={(item) => set("Markets")(held.Markets.filter((name) => name !== item.value))}
        >
          <Button>{held.Markets.length} selected...</Button>
        </SelectMenu>,
      )}
      {field("Tags", <TagInput inputProps={{ id: "Tags" }} values={held.Tags} onChange={set("Tags")} />)}
      <Popover
        content={
          <Menu>
            <Menu.Group>
              {formats.map((name) => (
                <Menu.Item key={name} onSelect={() => set("Export")(name)}>
                  {name}
                </Menu.Item>
              ))}
            </Menu.Group>
          </Menu>
        }
      >
        <Button>Export</Button>
      </Popover>
    </>
  );
});
