import { Carousel, Dropdown, Table, Tree } from "antd";
import { show, useModel } from "./kit/react.js";
import { columns, namesShown, songs, stock } from "./kit/stock.js";

const fields = columns.map(([dataIndex, title]) => ({
  dataIndex,
  title,
  sorter: (a, b) => (a[dataIndex] > b[dataIndex] ? 1 : -1),
}));
const Grid = (props) => <Table rowKey="name" dataSource={stock()} columns={fields} {...props} />;

show({
  sort() {
    window.state = namesShown;
    return <Grid />;
  },
  tick: () => <Grid rowSelection={{ onChange: useModel([])[1] }} />,
  menu() {
    const [, setChosen] = useModel(null);
    const menu = { items: [{ key: "out", label: "Sign out" }], onClick: ({ key }) => setChosen(key) };
    return (
      <Dropdown menu={menu}>
        <span>Account</span>
      </Dropdown>
    );
  },
  tree() {
    const [drop, setDrop] = useModel(null);
    const leaves = songs().map((key) => ({ key, title: key }));
    const treeData = drop
      ? leaves
          .filter(({ key }) => key !== drop[0])
          .map((leaf) => (leaf.key === drop[1] ? { ...leaf, children: [{ key: drop[0], title: drop[0] }] } : leaf))
      : leaves;
    const onDrop = ({ dragNode, node, dropToGap }) => setDrop([dragNode.key, node.key, dropToGap]);
    return <Tree draggable blockNode expandedKeys={songs()} treeData={treeData} onDrop={onDrop} />;
  },
  carousel() {
    const [, setSlide] = useModel(0);
    return (
      <Carousel arrows beforeChange={(_, next) => setSlide(next)} style={{ background: "#357" }}>
        {songs().map((name) => (
          <div key={name}>
            <h2 style={{ height: 120, textAlign: "center" }}>{name}</h2>
          </div>
        ))}
      </Carousel>
    );
  },
});
