import "@xterm/xterm/css/xterm.css";
import { Terminal } from "@xterm/xterm";

const terminal = new Terminal({ rows: 8 });
terminal.open(app);
terminal.write("$ ");
window.state = [];
let line = "";
terminal.onData((data) => {
  if (data !== "\r") {
    line += data;
    return terminal.write(data);
  }
  const rows = Array.from({ length: 20 }, (_, i) => `${line} gave ${i + 1}\r\n`);
  window.state.push(line);
  line = "";
  terminal.write("\r\n");
  setTimeout(() => terminal.write(`${rows.join("")}$ `), 1500);
});
