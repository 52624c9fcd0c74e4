import {
  draggable,
  dropTargetForElements,
  monitorForElements,
} from "@atlaskit/pragmatic-drag-and-drop/element/adapter";
import { writeLists } from "./kit/stock.js";

// Nothing moves before the drop, and the nearer edge of the item under the pointer decides.
for (const list of writeLists()) {
  dropTargetForElements({ element: list });
  for (const element of list.children) {
    draggable({ element, onDragStart: () => (element.style.opacity = 0.4), onDrop: () => (element.style.opacity = 1) });
    dropTargetForElements({ element, getIsSticky: () => true });
  }
}
monitorForElements({
  onDrop({ source, location: { current } }) {
    const target = current.dropTargets[0]?.element;
    if (!target || target === source.element) return;
    const { top, height } = target.getBoundingClientRect();
    if (target.matches("ul")) target.append(source.element);
    else target[current.input.clientY < top + height / 2 ? "before" : "after"](source.element);
  },
});
