import "@toast-ui/editor/dist/toastui-editor.css";
import Editor from "@toast-ui/editor";

app.innerHTML = '<label>Body</label><div id="box"></div>';
const editor = new Editor({
  el: box,
  height: "300px",
  initialEditType: example,
  previewStyle: "vertical",
  initialValue: "Some **old** words\nMore",
  usageStatistics: false,
});
window.state = () => editor.getMarkdown();
