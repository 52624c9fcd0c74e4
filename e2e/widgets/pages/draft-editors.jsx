import "draft-js/dist/Draft.css";
import { ContentState, Editor, EditorState } from "draft-js";
import { useState } from "react";
import { show } from "./kit/react.js";

show({
  filled() {
    const [held, hold] = useState(() =>
      EditorState.createWithContent(ContentState.createFromText("Some old words\nMore")),
    );
    window.state = held
      .getCurrentContent()
      .getBlocksAsArray()
      .map((block) => block.getText());
    return (
      <>
        <label>Body</label>
        <Editor editorState={held} onChange={hold} />
      </>
    );
  },
});
