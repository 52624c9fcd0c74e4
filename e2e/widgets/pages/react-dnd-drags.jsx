import { useRef } from "react";
import { DndProvider, useDrag, useDrop } from "react-dnd";
import { HTML5Backend } from "react-dnd-html5-backend";
import { show, useModel } from "./kit/react.js";
import { songs } from "./kit/stock.js";

/** A card makes room once the pointer has passed its middle. */
function Card({ name, index, move }) {
  const element = useRef(null);
  const [, drag] = useDrag({ type: "card", item: { index } });
  const [, drop] = useDrop({
    accept: "card",
    hover(item, monitor) {
      const box = element.current.getBoundingClientRect();
      const past = monitor.getClientOffset().y - (box.top + box.height / 2);
      if ((index - item.index) * past <= 0) return;
      move(item.index, index);
      item.index = index;
    },
  });
  drag(drop(element));
  return (
    <div ref={element} style={{ padding: 10, margin: 6, border: "1px dashed", cursor: "move" }}>
      {name}
    </div>
  );
}

show({
  list() {
    const [items, setItems] = useModel(songs());
    const move = (from, to) => setItems((old) => old.toSpliced(from, 1).toSpliced(to, 0, old[from]));
    return (
      <DndProvider backend={HTML5Backend}>
        {items.map((name, index) => (
          <Card key={name} name={name} index={index} move={move} />
        ))}
      </DndProvider>
    );
  },
});
