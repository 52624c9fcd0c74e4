import { closestCenter, DndContext, useDraggable, useDroppable } from "@dnd-kit/core";
import { arrayMove, SortableContext, useSortable, verticalListSortingStrategy } from "@dnd-kit/sortable";
import { CSS } from "@dnd-kit/utilities";
import { show, useModel } from "./kit/react.js";
import { board, songs } from "./kit/stock.js";

function Card({ id, use }) {
  const { attributes, listeners, setNodeRef, transform, transition } = use({ id });
  const style = {
    transform: CSS.Translate.toString(transform),
    transition,
    padding: 10,
    margin: 6,
    border: "1px solid",
  };
  return (
    <div ref={setNodeRef} style={style} {...attributes} {...listeners}>
      {id}
    </div>
  );
}

function Lane({ id, cards }) {
  return (
    <div style={{ flex: 1 }}>
      <h2>{id}</h2>
      <div ref={useDroppable({ id }).setNodeRef} style={{ minHeight: 160, padding: 1, background: "#eee" }}>
        {cards.map((card) => (
          <Card key={card} id={card} use={useDraggable} />
        ))}
      </div>
    </div>
  );
}

show({
  list() {
    const [items, setItems] = useModel(songs());
    const onDragEnd = ({ active, over }) =>
      setItems(arrayMove(items, items.indexOf(active.id), items.indexOf(over.id)));
    return (
      <DndContext collisionDetection={closestCenter} onDragEnd={onDragEnd}>
        <SortableContext items={items} strategy={verticalListSortingStrategy}>
          {items.map((id) => (
            <Card key={id} id={id} use={useSortable} />
          ))}
        </SortableContext>
      </DndContext>
    );
  },
  board() {
    const [lanes, setLanes] = useModel(board());
    const onDragEnd = ({ active, over }) => {
      if (!over) return;
      const next = Object.fromEntries(
        Object.entries(lanes).map(([id, cards]) => [id, cards.filter((card) => card !== active.id)]),
      );
      next[over.id].push(active.id);
      setLanes(next);
    };
    return (
      <DndContext onDragEnd={onDragEnd}>
        <div style={{ display: "flex", gap: 20 }}>
          {Object.entries(lanes).map(([id, cards]) => (
            <Lane key={id} id={id} cards={cards} />
          ))}
        </div>
      </DndContext>
    );
  },
});
