// Uses the installed package as a script would. It takes the addresses of site.html and of a porthole serve.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { type MapResult, Porthole, PortholeError } from "porthole-browser";

const [site, server] = process.argv.slice(2);
const key = process.env.SERVER_KEY;

async function refused(code: string, call: Promise<unknown>): Promise<PortholeError> {
  const error = await call.then(
    () => assert.fail(`no ${code}`),
    (error: unknown) => error,
  );
  assert(error instanceof PortholeError, String(error));
  assert.equal(error.code, code, error.message);
  return error;
}

/** What is the same wherever the browser is. */
async function use(browser: Porthole, email: string) {
  const page: MapResult = await browser.map({ url: site });
  const field = page.actions.find((action) => action.name === "Email");
  assert(field);
  await browser.type(field.ref, email, undefined);
  const paid = await browser.click("Pay");
  assert.equal(paid.steps[0].sent[0].method, "POST");
  assert(paid.text.includes(`Done: Pay ${email}`), paid.text);

  const error = await refused("ambiguous", browser.click("Remove"));
  assert(error.hint && error.candidates[1].context?.includes("Bob") && error.result?.ok === false);
  assert.equal((await browser.act({ steps: [{ do: "click", target: "Remove" }] })).ok, false);
  assert.equal((await browser.share({ writable: true })).writable, true);
  assert.match(await browser.viewUrl(), /^http:/);
  assert.equal((await browser.handoff({ reason: "Sign in" })).status, "waiting");
  await browser.handoff({ cancel: true });
}

{
  await using browser = await Porthole.start({ allow_local: true });
  await use(browser, "own@example.com");
  await browser.selectText("Apples");
  await browser.expect({ target: "Remove", count: 2 });
  // @ts-expect-error: a value that is missing must not make the field's name the value.
  await refused("bad_request", browser.type("Email", undefined, {}));
  // @ts-expect-error: there is no such argument.
  await refused("bad_request", browser.map({ address: site }));
  // @ts-expect-error: an operation takes an object.
  await refused("bad_request", browser.map(site));
  await refused("bad_request", browser.read({ html: "" }));
  // @ts-expect-error: JavaScript may give a URL, which must not be taken for the arguments.
  await browser.goto(new URL(site));
  await refused("canceled", browser.wait("Never", { timeout: 3000, signal: AbortSignal.timeout(200) }));
  // Larger than a pipe's buffer in both directions, and with what some readers take for a line's end.
  const long = "é\u2028x ".repeat(50_000);
  assert((await browser.read({ html: `<pre>${long}</pre>`, format: "html" })).content.includes(long));
  await browser.close();
  await refused("bad_request", browser.map());
}
await refused("bad_request", Porthole.start({ viewport: "wide" }));

const first = await Porthole.start({ session: "work", create: true, allow_local: true });
await use(first, "named@example.com");
await first.close();
const second = await Porthole.start({ session: "work" });
assert((await second.map()).text.includes("named@example.com"));
await second.kill();
await second.close();

await refused("unauthorized", Porthole.start({ server, key: "wrong" }));
// This one is left open: the script must end all the same.
await use(await Porthole.start({ server, key }), "server@example.com");

if (process.features.require_module) {
  assert.equal(createRequire(import.meta.url)("porthole-browser").Porthole, Porthole);
}
