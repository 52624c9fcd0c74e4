import { Button, DropIndicator, GridList, GridListItem, useDragAndDrop, useListData } from "react-aria-components";
import { show } from "./kit/react.js";
import { songs } from "./kit/stock.js";

show({
  list() {
    const list = useListData({ initialItems: songs().map((id) => ({ id })) });
    window.state = list.items.map(({ id }) => id);
    const { dragAndDropHooks } = useDragAndDrop({
      getItems: (keys) => [...keys].map((key) => ({ "text/plain": key })),
      onReorder: ({ target, keys }) =>
        list[target.dropPosition === "before" ? "moveBefore" : "moveAfter"](target.key, keys),
      renderDropIndicator: (target) => <DropIndicator target={target} />,
    });
    return (
      <GridList aria-label="Songs" items={list.items} dragAndDropHooks={dragAndDropHooks}>
        {({ id }) => (
          <GridListItem textValue={id} style={{ padding: 10 }}>
            <Button slot="drag">≡</Button> <span>{id}</span>
          </GridListItem>
        )}
      </GridList>
    );
  },
});
