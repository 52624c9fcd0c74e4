import "react-grid-layout/css/styles.css";
import GridLayout from "react-grid-layout";
import { show, useModel } from "./kit/react.js";

const names = ["Sales", "Stock", "Staff"];
const layout = names.map((i, y) => ({ i, x: 0, y, w: 6, h: 1 }));

function Dashboard() {
  const [, set] = useModel(names);
  const store = (items) => set(items.toSorted((a, b) => a.y - b.y).map((item) => item.i));
  return (
    <GridLayout layout={layout} width={700} gridConfig={{ cols: 12, rowHeight: 80 }} onLayoutChange={store}>
      {names.map((name) => (
        <div key={name} style={{ background: "#cde" }}>
          {name}
        </div>
      ))}
    </GridLayout>
  );
}
show({ "": Dashboard });
