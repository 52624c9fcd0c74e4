import "bootstrap/dist/css/bootstrap.min.css";
import { Dropdown, DropdownButton, Form } from "react-bootstrap";
import { fruits } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";

show({
  single() {
    const [fruit, setFruit] = useModel("Banana");
    return (
      <Form.FloatingLabel controlId="fruit" label="Fruit">
        <Form.Select value={fruit} onChange={(event) => setFruit(event.target.value)}>
          {fruits.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Form.Select>
      </Form.FloatingLabel>
    );
  },
  menu() {
    const [done, setDone] = useModel([]);
    return (
      <DropdownButton title="Export" onSelect={(key) => setDone([...done, key])}>
        <Dropdown.Item eventKey="CSV">CSV</Dropdown.Item>
        <Dropdown.Item eventKey="PDF">PDF</Dropdown.Item>
      </DropdownButton>
    );
  },
});
