import "@mdxeditor/editor/style.css";
import {
  BoldItalicUnderlineToggles,
  headingsPlugin,
  listsPlugin,
  MDXEditor,
  markdownShortcutPlugin,
  toolbarPlugin,
} from "@mdxeditor/editor";
import { show } from "./kit/react.js";

const plugins = [
  headingsPlugin(),
  listsPlugin(),
  markdownShortcutPlugin(),
  toolbarPlugin({ toolbarContents: () => <BoldItalicUnderlineToggles /> }),
];
show({
  "": () => (
    <>
      <label>Body</label>
      <MDXEditor markdown={"Some **old** words\n\nMore"} plugins={plugins} onChange={(text) => (window.state = text)} />
    </>
  ),
});
