import {
  Autocomplete,
  Button,
  Dialog,
  DialogTitle,
  FormControl,
  InputLabel,
  Menu,
  MenuItem,
  Select,
  TextField,
} from "@mui/material";
import { useState } from "react";
import { countries, fruits } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

function Fruit({ initial, renderValue }) {
  const [value, setValue] = useModel(initial);
  return (
    <FormControl fullWidth>
      <InputLabel id="label">Fruit</InputLabel>
      <Select
        labelId="label"
        label="Fruit"
        multiple={Array.isArray(initial)}
        value={value}
        renderValue={renderValue}
        onChange={(event) => setValue(event.target.value)}
      >
        {fruits.map((name) => (
          <MenuItem key={name} value={name}>
            {name}
          </MenuItem>
        ))}
      </Select>
    </FormControl>
  );
}

function Suggested({ label, options, initial }) {
  const [value, setValue] = useModel(initial);
  return (
    <Autocomplete
      multiple={Array.isArray(initial)}
      options={options}
      value={value}
      onChange={(_, next) => setValue(next)}
      renderInput={(input) => <TextField {...input} label={label} />}
    />
  );
}

show({
  single: () => <Fruit initial="Banana" />,
  multiple: () => <Fruit initial={["Banana"]} />,
  summed: () => <Fruit initial={["Banana", "Cherry", "Lemon"]} renderValue={(held) => `${held.length} selected`} />,
  dialog: () => (
    <Dialog
      open
      fullWidth
      onClose={() => {
        window.state = "cancelled";
      }}
    >
      <DialogTitle>Basket</DialogTitle>
      <Fruit initial={["Banana"]} />
    </Dialog>
  ),
  chips: () => <Suggested label="Fruit" options={fruits} initial={["Banana"]} />,
  typed: () => <Suggested label="Fruit" options={fruits} initial="Banana" />,
  long: () => <Suggested label="Country" options={countries} initial={null} />,
  menu() {
    const [done, setDone] = useModel([]);
    const [anchor, setAnchor] = useState(null);
    const press = (name) => () => {
      setDone([...done, name]);
      setAnchor(null);
    };
    return (
      <>
        <Button aria-haspopup="true" onClick={(event) => setAnchor(event.currentTarget)}>
          Export
        </Button>
        <Menu anchorEl={anchor} open={anchor !== null} onClose={() => setAnchor(null)}>
          {["CSV", "PDF"].map((name) => (
            <MenuItem key={name} onClick={press(name)}>
              {name}
            </MenuItem>
          ))}
        </Menu>
      </>
    );
  },
});
