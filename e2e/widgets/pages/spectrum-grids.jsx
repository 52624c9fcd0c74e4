import { Cell, Column, defaultTheme, Provider, Row, TableBody, TableHeader, TableView } from "@adobe/react-spectrum";
import { useState } from "react";
import { show, useModel } from "./kit/react.js";
import { columns, stock } from "./kit/stock.js";

const table = (rows, props) => (
  <Provider theme={defaultTheme} colorScheme="light">
    <TableView aria-label="Stock" height="size-3000" {...props}>
      <TableHeader>
        {columns.map(([key, title]) => (
          <Column key={key} allowsSorting>
            {title}
          </Column>
        ))}
      </TableHeader>
      <TableBody>
        {rows.map((row) => (
          <Row key={row.name}>
            {columns.map(([key]) => (
              <Cell key={row.name + key}>{row[key]}</Cell>
            ))}
          </Row>
        ))}
      </TableBody>
    </TableView>
  </Provider>
);

show({
  sort() {
    const [order, setOrder] = useState();
    const sign = { ascending: 1, descending: -1 }[order?.direction] ?? 0;
    const rows = stock().sort((a, b) => sign * (a.qty - b.qty));
    window.state = rows.map((row) => row.name);
    return table(rows, { sortDescriptor: order, onSortChange: setOrder });
  },
  tick() {
    const [ticked, setTicked] = useModel([]);
    return table(stock(), {
      selectionMode: "multiple",
      selectedKeys: ticked,
      onSelectionChange: (keys) => setTicked([...keys]),
    });
  },
});
