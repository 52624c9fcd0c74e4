import { arrayMove, List } from "react-movable";
import { show, useModel } from "./kit/react.js";
import { songs } from "./kit/stock.js";

show({
  ""() {
    const [items, setItems] = useModel(songs());
    return (
      <List
        values={items}
        onChange={({ oldIndex, newIndex }) => setItems(arrayMove(items, oldIndex, newIndex))}
        renderList={({ children, props }) => <ul {...props}>{children}</ul>}
        renderItem={({ value, props: { key, style, ...props } }) => (
          <li
            key={key}
            {...props}
            style={{ ...style, padding: 12, margin: "8px 0", border: "1px solid", cursor: "grab" }}
          >
            {value}
          </li>
        )}
      />
    );
  },
});
