import * as F from "@fluentui/react";
import { useMemo, useState } from "react";
import { countries } from "./kit/choices.js";
import { show, useModel } from "./kit/react.js";
import { columns, namesShown, stock } from "./kit/stock.js";

const fields = columns.map(([key, name]) => ({ key, name, fieldName: key, minWidth: 100 }));
const tags = countries.map((name) => ({ key: name, name }));

show({
  sort() {
    const [by, setBy] = useState();
    window.state = namesShown;
    const items = by ? stock().sort((a, b) => (a[by] > b[by] ? 1 : -1)) : stock();
    return (
      <F.DetailsList
        items={items}
        columns={fields.map((field) => ({ ...field, isSorted: field.key === by }))}
        onColumnHeaderClick={(_, { key }) => setBy(key)}
      />
    );
  },
  tick() {
    const [, set] = useModel([]);
    const [items] = useState(stock);
    const selection = useMemo(
      () => new F.Selection({ onSelectionChanged: () => set(selection.getSelection().map((row) => row.name)) }),
      [set],
    );
    return <F.DetailsList items={items} columns={fields} selection={selection} />;
  },
  tags() {
    const [, set] = useModel([]);
    return (
      <>
        <F.Label htmlFor="markets">Markets</F.Label>
        <F.TagPicker
          inputProps={{ id: "markets" }}
          onResolveSuggestions={(text) => tags.filter(({ name }) => name.includes(text))}
          onChange={(held) => set(held.map(({ name }) => name))}
        />
      </>
    );
  },
  time() {
    const [, set] = useModel(null);
    return <F.TimePicker label="Start" onChange={(_, time) => set(time?.toTimeString().slice(0, 5))} />;
  },
});
