import { javascript } from "@codemirror/lang-javascript";
import { basicSetup, EditorView } from "codemirror";

app.innerHTML = "<style>.cm-editor { height: 240px }</style><p>Script</p>";
const long = Array.from({ length: 400 }, (_, i) => `row ${i + 1};`).join("\n");
const view = new EditorView({
  parent: app,
  doc: example === "long" ? long : "a = 1\nb = 2",
  extensions: [basicSetup, javascript()],
});
window.state = () => (example === "long" ? view.state.doc.line(250).text : view.state.doc.toString());
