import "@xyflow/react/dist/style.css";
import { addEdge, Controls, ReactFlow, useEdgesState, useNodesState } from "@xyflow/react";
import { show } from "./kit/react.js";

const node = (id, x, y) => ({ id, position: { x, y }, data: { label: id } });

function Diagram() {
  const [nodes, , onNodesChange] = useNodesState([
    node("Fetch", 60, 30),
    node("Store", 300, 200),
    node("Report", 60, 300),
  ]);
  const [edges, setEdges] = useEdgesState([]);
  window.state =
    window.example === "wire" ? edges.map((edge) => [edge.source, edge.target]) : nodes[0].position.x > 300;
  return (
    <div style={{ height: 420 }}>
      <ReactFlow
        nodes={nodes}
        edges={edges}
        onNodesChange={onNodesChange}
        onConnect={(edge) => setEdges(addEdge(edge, edges))}
      >
        <Controls />
      </ReactFlow>
    </div>
  );
}

show({ wire: Diagram, move: Diagram });
