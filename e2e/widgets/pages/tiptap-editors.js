import { Editor } from "@tiptap/core";
import StarterKit from "@tiptap/starter-kit";

app.innerHTML = '<label>Body</label><div><button id="bold">Bold</button></div><div id="box"></div>';
const editor = new Editor({
  element: box,
  extensions: [StarterKit],
  content: "<p>Some <strong>old</strong> words</p><p>More</p>",
});
bold.onclick = () => editor.chain().focus().toggleBold().run();
window.state = () => editor.getHTML();
