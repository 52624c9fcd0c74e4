import "../node_modules/@douyinfe/semi-ui/dist/css/semi.min.css";
import { Button, DatePicker, Dropdown, Table } from "@douyinfe/semi-ui";
import { day } from "./kit/form.js";
import { show, useModel } from "./kit/react.js";
import { columns, namesShown, stock } from "./kit/stock.js";

const fields = columns.map(([dataIndex, title]) => ({
  dataIndex,
  title,
  sorter: (a, b) => (a[dataIndex] > b[dataIndex] ? 1 : -1),
}));
const rows = stock();
const Grid = (props) => <Table rowKey="name" dataSource={rows} columns={fields} {...props} />;

show({
  sort() {
    window.state = namesShown;
    return <Grid />;
  },
  tick: () => <Grid rowSelection={{ onChange: useModel([])[1] }} />,
  menu() {
    const [, set] = useModel(null);
    const menu = ["CSV", "PDF"].map((name) => ({ node: "item", name, onClick: () => set(name) }));
    return (
      <Dropdown menu={menu}>
        <Button>Export</Button>
      </Dropdown>
    );
  },
  range() {
    const [, set] = useModel(null);
    return (
      <DatePicker
        type="dateRange"
        placeholder={["From", "Until"]}
        defaultValue={["2025-03-10", "2025-03-12"]}
        onChange={(ends) => set(ends.map(day))}
      />
    );
  },
});
