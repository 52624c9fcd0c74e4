import { Input, Table } from "@cloudscape-design/components";
import { useState } from "react";
import { show, useModel } from "./kit/react.js";
import { columns, namesShown, stock } from "./kit/stock.js";

const fields = columns.map(([id, header]) => ({ id, header, sortingField: id, cell: (row) => row[id] }));
const editConfig = {
  ariaLabel: "Town",
  editingCell: (row, { currentValue, setValue }) => (
    <Input autoFocus value={currentValue ?? row.town} onChange={({ detail }) => setValue(detail.value)} />
  ),
};

show({
  sort() {
    const [by, setBy] = useState();
    window.state = namesShown;
    const items = by ? stock().sort((a, b) => (a[by.id] > b[by.id] ? 1 : -1)) : stock();
    return (
      <Table
        items={items}
        columnDefinitions={fields}
        sortingColumn={by}
        onSortingChange={({ detail }) => setBy(detail.sortingColumn)}
      />
    );
  },
  tick() {
    const [names, set] = useModel([]);
    return (
      <Table
        items={stock()}
        trackBy="name"
        columnDefinitions={fields}
        selectionType="multi"
        selectedItems={names.map((name) => ({ name }))}
        onSelectionChange={({ detail }) => set(detail.selectedItems.map((row) => row.name))}
      />
    );
  },
  edit() {
    const [towns, set] = useModel(stock().map((row) => row.town));
    return (
      <Table
        items={stock().map((row, i) => ({ ...row, town: towns[i] }))}
        trackBy="name"
        columnDefinitions={fields.with(1, { ...fields[1], editConfig })}
        submitEdit={(row, _, town) => set(towns.with(row.id - 1, town))}
      />
    );
  },
});
