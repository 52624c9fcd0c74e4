import { useState } from "react";
import { createEditor, Node } from "slate";
import { Editable, Slate, withReact } from "slate-react";
import { show } from "./kit/react.js";

const example = (lines) => () => {
  const [editor] = useState(() => withReact(createEditor()));
  window.state = () => editor.children.map(Node.string);
  return (
    <Slate editor={editor} initialValue={lines.map((text) => ({ type: "paragraph", children: [{ text }] }))}>
      <label>Body</label>
      <Editable placeholder="Write something" />
    </Slate>
  );
};
show({ filled: example(["Some old words", "More"]), empty: example([""]) });
