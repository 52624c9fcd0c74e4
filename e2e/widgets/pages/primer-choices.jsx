import "@primer/primitives/dist/css/primitives.css";
import "@primer/primitives/dist/css/functional/themes/light.css";
// The package's index needs a dependency that is published without its code.
import { ActionList } from "../node_modules/@primer/react/dist/ActionList/index.js";
import { ActionMenu } from "../node_modules/@primer/react/dist/ActionMenu/ActionMenu.js";
import BaseStyles from "../node_modules/@primer/react/dist/BaseStyles.js";
import { SegmentedControl } from "../node_modules/@primer/react/dist/SegmentedControl/SegmentedControl.js";
import { ThemeProvider } from "../node_modules/@primer/react/dist/ThemeProvider.js";
import { TreeView } from "../node_modules/@primer/react/dist/TreeView/TreeView.js";
import { countries, formats, fruits, places, speeds } from "./kit/choices.js";
import { showChoices } from "./kit/react-choices.js";

const Theme = ({ children }) => (
  <ThemeProvider>
    <BaseStyles>{children}</BaseStyles>
  </ThemeProvider>
);

showChoices((held, set) => {
  const branch = ({ label, children }) => (
    <TreeView.Item
      key={label}
      id={label}
      current={held.Branch === label}
      onSelect={children ? undefined : () => set("Branch")(label)}
    >
      {label}
      {children && <TreeView.SubTree>{children.map(branch)}</TreeView.SubTree>}
    </TreeView.Item>
  );
  return (
    <div style={{ display: "grid", gap: 16, justifyItems: "start" }}>
      <ActionMenu>
        <ActionMenu.Button>Fruit: {held.Fruit}</ActionMenu.Button>
        <ActionMenu.Overlay>
          <ActionList selectionVariant="single">
            {fruits.map((name) => (
              <ActionList.Item key={name} selected={name === held.Fruit} onSelect={() => set("Fruit")(name)}>
                {name}
              </ActionList.Item>
            ))}
          </ActionList>
        </ActionMenu.Overlay>
      </ActionMenu>
      <ActionMenu>
        <ActionMenu.Button>Markets</ActionMenu.Button>
        <ActionMenu.Overlay height="medium" overflow="auto">
          <ActionList selectionVariant="multiple">
            {countries.map((name) => {
              const has = held.Markets.includes(name);
              const next = has ? held.Markets.filter((other) => other !== name) : [...held.Markets, name];
              return (
                <ActionList.Item key={name} selected={has} onSelect={() => set("Markets")(next)}>
                  {name}
                </ActionList.Item>
              );
            })}
          </ActionList>
        </ActionMenu.Overlay>
      </ActionMenu>
      <SegmentedControl aria-label="Speed" onChange={(i) => set("Speed")(speeds[i])}>
        {speeds.map((name) => (
          <SegmentedControl.Button key={name} selected={name === held.Speed}>
            {name}
          </SegmentedControl.Button>
        ))}
      </SegmentedControl>
      <ActionMenu>
        <ActionMenu.Button>Export</ActionMenu.Button>
        <ActionMenu.Overlay>
          <ActionList>
            {formats.map((name) => (
              <ActionList.Item key={name} onSelect={() => set("Export")(name)}>
                {name}
              </ActionList.Item>
            ))}
          </ActionList>
        </ActionMenu.Overlay>
      </ActionMenu>
      <div style={{ width: 300 }}>
        <TreeView aria-label="Branch">{places.map(branch)}</TreeView>
      </div>
    </div>
  );
}, Theme);
