// Usage: node mcp-client.mjs SHOP_URL COMMAND [ARGUMENT...]
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const [url, command, ...args] = process.argv.slice(2);
const client = new Client({ name: "typescript-agent", version: "1" });
await client.connect(new StdioClientTransport({ command, args, env: process.env }));

const { tools } = await client.listTools();
const native = ["map", "find", "act"].filter((name) => tools.some((tool) => tool.name === name));
console.log("tools:", native.join(" "));

const map = await client.callTool({ name: "map", arguments: { url } });
console.log(map.content[0].text);

const click = await client.callTool({ name: "act", arguments: { steps: [{ do: "click", target: "Add to cart" }] } });
console.log(click.content[0].text);

const missing = await client.callTool({ name: "act", arguments: { steps: [{ do: "click", target: "Teleport" }] } });
console.log("refused:", missing.isError);

await client.close();
