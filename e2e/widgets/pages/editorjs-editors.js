import EditorJS from "@editorjs/editorjs";

app.innerHTML = '<label>Body</label><div id="holder" style="border: 1px solid"></div>';
const texts = example === "empty" ? [] : ["Some old words", "More"];
const editor = new EditorJS({
  holder: "holder",
  placeholder: "Write something",
  data: { blocks: texts.map((text) => ({ type: "paragraph", data: { text } })) },
});
window.ready = editor.isReady;
window.state = async () => (await editor.save()).blocks.map((block) => block.data.text);
