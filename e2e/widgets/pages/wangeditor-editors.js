import "@wangeditor/editor/dist/css/style.css";
import { createEditor, createToolbar, i18nChangeLanguage } from "@wangeditor/editor";

i18nChangeLanguage("en");
app.innerHTML =
  '<label>Body</label><div style="border: 1px solid"><div id="bar"></div><div id="box" style="height: 300px"></div></div>';
const editor = createEditor({ selector: "#box", html: "<p>Some <strong>old</strong> words</p><p>More</p>" });
createToolbar({ editor, selector: "#bar" });
// Its own HTML leaves & unescaped.
window.state = () => new DOMParser().parseFromString(editor.getHtml(), "text/html").body.innerHTML;
