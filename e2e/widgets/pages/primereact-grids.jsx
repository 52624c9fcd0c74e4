import "primereact/resources/themes/lara-light-blue/theme.css";
import { Column } from "primereact/column";
import { DataTable } from "primereact/datatable";
import { Splitter, SplitterPanel } from "primereact/splitter";
import { useState } from "react";
import { show, useModel } from "./kit/react.js";
import { namesShown, stock } from "./kit/stock.js";

show({
  table() {
    const [rows, setRows] = useState(stock);
    window.state = namesShown;
    return (
      <DataTable value={rows} reorderableRows onRowReorder={(event) => setRows(event.value)}>
        <Column rowReorder />
        <Column field="name" header="Name" />
        <Column field="qty" header="Qty" sortable />
      </DataTable>
    );
  },
  splitter() {
    const [, setWider] = useModel(false);
    return (
      <Splitter style={{ height: 200 }} onResizeEnd={({ sizes }) => setWider(sizes[0] > 60)}>
        <SplitterPanel>Folders</SplitterPanel>
        <SplitterPanel>Letters</SplitterPanel>
      </Splitter>
    );
  },
});
