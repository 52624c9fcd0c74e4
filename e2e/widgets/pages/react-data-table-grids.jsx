import DataTable from "react-data-table-component";
import { show } from "./kit/react.js";
import { columns, namesShown, stock } from "./kit/stock.js";

const props = {
  data: stock(),
  columns: columns.map(([key, name]) => ({ name, selector: (row) => row[key], sortable: true })),
};
const store = (value) => {
  window.state = value;
};
show({
  sort: () => <DataTable {...props} />,
  tick: () => (
    <DataTable
      {...props}
      selectableRows
      onSelectedRowsChange={({ selectedRows }) => store(selectedRows.map((row) => row.name))}
    />
  ),
  page: () => <DataTable {...props} pagination paginationPerPage={2} onChangePage={store} />,
});
if (window.example === "sort") store(namesShown);
