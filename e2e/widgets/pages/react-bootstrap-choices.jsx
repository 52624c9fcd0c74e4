import "bootstrap/dist/css/bootstrap.min.css";
import { Dropdown, DropdownButton, Form } from "react-bootstrap";
import { show, useModel } from "./kit/react.js";

show({
  native() {
    const [size, setSize] = useModel("Small");
    return (
      <Form.FloatingLabel controlId="size" label="Size">
        <Form.Select value={size} onChange={(event) => setSize(event.target.value)}>
          <option>Small</option>
          <option>Large</option>
        </Form.Select>
      </Form.FloatingLabel>
    );
  },
  menu() {
    const [, setFormat] = useModel(null);
    return (
      <DropdownButton title="Export" onSelect={setFormat}>
        <Dropdown.Item eventKey="csv">CSV</Dropdown.Item>
        <Dropdown.Item eventKey="pdf">PDF</Dropdown.Item>
      </DropdownButton>
    );
  },
});
