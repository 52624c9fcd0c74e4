// Buys the example shop's lightest shoe through `porthole serve`, with fetch alone.

import { randomUUID } from "node:crypto";

type Failure = { code: string; message: string; hint: string };
type Step = { do: string; ref?: number; target?: string; value?: string };
type Shoe = { Size: number; "Weight (g)": number };

/** As much of each operation as this example uses. The server's /openapi.json has all of it. */
type Operations = {
  map: { request: { url: string }; result: { text: string } };
  extract: { request: { kind: "tables"; format: "records" }; result: { records: Shoe[] } };
  act: { request: { steps: Step[] }; result: { changes: string; steps: { error?: Failure | null }[] } };
};

/** A refused call or a failed step. Branch on its code. */
class PortholeError extends Error {
  readonly code: string;

  constructor(failure: Failure) {
    super(`${failure.code}: ${failure.message}. ${failure.hint}`);
    this.code = failure.code;
  }
}

const [server, shop] = process.argv.slice(2);
if (!server || !shop) throw new Error("usage: buy.mts SERVER_URL SHOP_URL");
// The name gives this run a browser context with its own tabs and cookies.
const session = randomUUID();

async function send(method: "POST" | "DELETE", route: string, body?: object): Promise<Response> {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (process.env.API_KEY) headers.set("Authorization", `Bearer ${process.env.API_KEY}`);
  const response = await fetch(new URL(`v1/${route}`, server), { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new PortholeError((await response.json()).error);
  return response;
}

async function call<Name extends keyof Operations>(
  name: Name,
  request: Operations[Name]["request"],
): Promise<Operations[Name]["result"]> {
  return (await send("POST", name, { session, ...request })).json();
}

try {
  console.log((await call("map", { url: shop })).text);
  const { records } = await call("extract", { kind: "tables", format: "records" });
  const lightest = records.reduce((best, shoe) => (shoe["Weight (g)"] < best["Weight (g)"] ? shoe : best));
  const bought = await call("act", {
    steps: [
      { do: "check", target: String(lightest.Size) },
      { do: "click", target: "Add to cart" },
    ],
  });
  // An act whose step failed is a result, since the steps before it did happen.
  for (const step of bought.steps) if (step.error) throw new PortholeError(step.error);
  console.log(bought.changes);
} finally {
  await send("DELETE", `sessions/${session}`).catch((error) => {
    if (error.code !== "session_not_found") throw error;
  });
}
