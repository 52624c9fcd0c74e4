import {
  Autocomplete,
  Button,
  CssVarsProvider,
  Dropdown,
  FormControl,
  FormLabel,
  Menu,
  MenuButton,
  MenuItem,
  Option,
  Select,
  Stack,
  ToggleButtonGroup,
} from "@mui/joy";
import { countries, formats, fruits, speeds } from "./kit/choices.js";
import { showChoices } from "./kit/react-choices.js";

const options = (names) =>
  names.map((name) => (
    <Option key={name} value={name}>
      {name}
    </Option>
  ));

showChoices((held, set) => {
  const bound = (label) => ({ value: held[label], onChange: (_, value) => set(label)(value) });
  const field = (label, Widget, props) => (
    <FormControl>
      <FormLabel>{label}</FormLabel>
      <Widget {...bound(label)} {...props} />
    </FormControl>
  );
  return (
    <Stack spacing={2}>
      {field("Fruit", Select, { children: options(fruits) })}
      {field("Snack", Autocomplete, { options: fruits })}
      {field("Markets", Select, { multiple: true, children: options(countries) })}
      {field("Tags", Autocomplete, { multiple: true, freeSolo: true, options: ["red", "blue", "green"] })}
      <ToggleButtonGroup aria-label="Speed" {...bound("Speed")}>
        {speeds.map((name) => (
          <Button key={name} value={name}>
            {name}
          </Button>
        ))}
      </ToggleButtonGroup>
      <Dropdown>
        <MenuButton>Export</MenuButton>
        <Menu>
          {formats.map((name) => (
            <MenuItem key={name} onClick={() => set("Export")(name)}>
              {name}
            </MenuItem>
          ))}
        </Menu>
      </Dropdown>
    </Stack>
  );
}, CssVarsProvider);
