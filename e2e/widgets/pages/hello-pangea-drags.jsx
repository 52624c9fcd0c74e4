import { DragDropContext, Draggable, Droppable } from "@hello-pangea/dnd";
import { show, useModel } from "./kit/react.js";
import { board, songs } from "./kit/stock.js";

const Card = ({ id, index }) => (
  <Draggable draggableId={id} index={index}>
    {({ innerRef, draggableProps, dragHandleProps }) => (
      <div
        ref={innerRef}
        {...draggableProps}
        {...dragHandleProps}
        style={{ padding: 10, marginBottom: 6, border: "1px solid", ...draggableProps.style }}
      >
        {id}
      </div>
    )}
  </Draggable>
);

function Board({ initial }) {
  const [lanes, setLanes] = useModel(initial);
  const onDragEnd = ({ source, destination, draggableId }) => {
    if (!destination) return;
    const next = structuredClone(lanes);
    next[source.droppableId].splice(source.index, 1);
    next[destination.droppableId].splice(destination.index, 0, draggableId);
    setLanes(next);
  };
  return (
    <DragDropContext onDragEnd={onDragEnd}>
      <div style={{ display: "flex", gap: 20 }}>
        {Object.entries(lanes).map(([id, cards]) => (
          <div key={id} style={{ flex: 1 }}>
            <h2>{id}</h2>
            <Droppable droppableId={id}>
              {({ innerRef, droppableProps, placeholder }) => (
                <div ref={innerRef} {...droppableProps} style={{ minHeight: 160, background: "#eee" }}>
                  {cards.map((card, index) => (
                    <Card key={card} id={card} index={index} />
                  ))}
                  {placeholder}
                </div>
              )}
            </Droppable>
          </div>
        ))}
      </div>
    </DragDropContext>
  );
}

show({ list: () => <Board initial={{ Songs: songs() }} />, board: () => <Board initial={board()} /> });
