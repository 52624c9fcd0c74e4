import editor from "react-simple-code-editor";
import { show, useModel } from "./kit/react.js";

const Editor = editor.default ?? editor;
const highlight = (code) =>
  code.split(/(\d+)/).map((part, i) => <span style={{ color: i % 2 ? "blue" : "black" }}>{part}</span>);
show({
  ""() {
    const [code, setCode] = useModel("a = 1\nb = 2");
    return (
      <>
        <label>Script</label>
        <Editor
          value={code}
          onValueChange={setCode}
          highlight={highlight}
          padding={10}
          style={{ fontFamily: "monospace" }}
        />
      </>
    );
  },
});
