import { Group, Panel, Separator } from "react-resizable-panels";
import { show } from "./kit/react.js";

const example = (orientation, size) => () => (
  <Group
    orientation={orientation}
    style={{ height: 400, border: "1px solid" }}
    onLayoutChange={({ files }) => (window.state = files > 65)}
  >
    <Panel id="files">Files</Panel>
    <Separator style={{ [size]: 4, background: "gray" }} />
    <Panel id="preview">Preview</Panel>
  </Group>
);
show({ across: example("horizontal", "width"), down: example("vertical", "height") });
