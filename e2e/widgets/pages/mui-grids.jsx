import { DataGrid } from "@mui/x-data-grid";
import { show, useModel } from "./kit/react.js";
import { columns, namesShown, stock } from "./kit/stock.js";

const rows = stock();
const fields = columns.map(([field, headerName]) => ({ field, headerName, editable: true, width: 160 }));
const Grid = (props) => (
  <div style={{ height: 340 }}>
    <DataGrid rows={rows} columns={fields} checkboxSelection {...props} />
  </div>
);

show({
  sort() {
    window.state = namesShown;
    return <Grid />;
  },
  tick: () => <Grid onRowSelectionModelChange={useModel([])[1]} />,
  edit() {
    const [, setSaved] = useModel(null);
    const save = (row) => {
      setSaved([row.name, row.town]);
      return row;
    };
    return <Grid processRowUpdate={save} />;
  },
});
