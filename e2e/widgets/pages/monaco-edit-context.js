import { editor } from "monaco-edit-context/editor/editor.api.js";

app.innerHTML = '<p>Script</p><div id="box" style="height: 240px"></div>';
const made = editor.create(box, { value: "a = 1\nb = 2", editContext: true });
window.state = () => made.getValue();
