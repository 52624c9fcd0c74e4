import "@carbon/styles/css/styles.min.css";
import * as C from "@carbon/react";
import { show } from "./kit/react.js";
import { columns, namesShown, stock } from "./kit/stock.js";

const headers = columns.map(([key, header]) => ({ key, header }));
const rows = stock().map((row) => ({ ...row, id: row.name }));
const draw = ({ rows, headers, getHeaderProps, getSelectionProps, selectedRows }) => {
  window.state = window.example === "sort" ? namesShown : selectedRows.map((row) => row.id);
  return (
    <C.Table>
      <C.TableHead>
        <C.TableRow>
          <C.TableSelectAll {...getSelectionProps()} />
          {headers.map((header) => (
            <C.TableHeader {...getHeaderProps({ header })} key={header.key}>
              {header.header}
            </C.TableHeader>
          ))}
        </C.TableRow>
      </C.TableHead>
      <C.TableBody>
        {rows.map((row) => (
          <C.TableRow key={row.id}>
            <C.TableSelectRow {...getSelectionProps({ row })} />
            {row.cells.map((cell) => (
              <C.TableCell key={cell.id}>{cell.value}</C.TableCell>
            ))}
          </C.TableRow>
        ))}
      </C.TableBody>
    </C.Table>
  );
};
const Grid = () => (
  <C.DataTable isSortable rows={rows} headers={headers}>
    {draw}
  </C.DataTable>
);
show({ sort: Grid, tick: Grid });
