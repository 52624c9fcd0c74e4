import { DataTable, DateInput, FormField, Grommet, grommet, List } from "grommet";
import { day } from "./kit/form.js";
import { show, useModel } from "./kit/react.js";
import { columns, namesShown, songs, stock } from "./kit/stock.js";

const fields = columns.map(([property, header]) => ({ property, header }));
const rows = stock();
const Grid = (props) => <DataTable primaryKey="name" columns={fields} data={rows} sortable {...props} />;
show(
  {
    sort() {
      window.state = namesShown;
      return <Grid />;
    },
    tick() {
      const [select, onSelect] = useModel([]);
      return <Grid {...{ select, onSelect }} />;
    },
    list() {
      const [data, onOrder] = useModel(songs());
      return <List {...{ data, onOrder }} />;
    },
    date() {
      const [, set] = useModel(null);
      return (
        <FormField label="Delivery" htmlFor="date">
          <DateInput id="date" format="dd/mm/yyyy" onChange={({ value }) => set(day(new Date(value)))} />
        </FormField>
      );
    },
  },
  (props) => <Grommet theme={grommet} {...props} />,
);
