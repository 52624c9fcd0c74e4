import { Tree } from "react-arborist";
import { places } from "./kit/choices.js";
import { showChoices } from "./kit/react-choices.js";

function Node({ node, style, dragHandle }) {
  return (
    // biome-ignore lint/a11y: The row around it takes the keys.
    <div ref={dragHandle} style={{ ...style, background: node.isSelected && "#cde" }} onClick={() => node.toggle()}>
      {node.isLeaf ? "🍁" : "🗀"} {node.data.label}
    </div>
  );
}

showChoices((_, set) => (
  <>
    <h2>Branch</h2>
    <Tree
      initialData={places}
      idAccessor="key"
      openByDefault={false}
      height={300}
      onSelect={([node]) => node?.isLeaf && set("Branch")(node.id)}
    >
      {Node}
    </Tree>
  </>
));
