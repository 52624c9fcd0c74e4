import { registerRichText } from "@lexical/rich-text";
import { $createParagraphNode, $createTextNode, $getRoot, createEditor } from "lexical";

app.innerHTML = '<label>Body</label><div id="box" contenteditable="true" role="textbox"></div>';
const editor = createEditor({ onError: reportError });
editor.setRootElement(box);
registerRichText(editor);
editor.update(() => {
  for (const text of ["Some old words", "More"])
    $getRoot().append($createParagraphNode().append($createTextNode(text)));
});
window.state = () =>
  editor.read(() =>
    $getRoot()
      .getChildren()
      .map((block) => block.getTextContent()),
  );
