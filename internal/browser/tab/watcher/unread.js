import "./requests.js";
import { apply, getReader, later, READER, RESPONSE, wrap } from "./builtins.js";

// The browser takes in a response that may not be stored only as the page reads it. One that the page leaves unread,
// as many do with a receipt or a refusal, would never end. So a copy of it is read.

// A longer one may be a stream.
const MAX_BYTES = 65536;

/** @type {(response: Response) => Promise<void>} */
const readCopy = async (response) => {
  try {
    if (RESPONSE.bodyUsed(response)) return;
    const reader = getReader(RESPONSE.body(RESPONSE.clone(response)));
    for (let size = 0; size < MAX_BYTES; ) {
      const { done, value } = await READER.read(reader);
      if (done) return;
      size += value.length;
    }
    await READER.cancel(reader);
  } catch {
    // It has no body, the page holds its reader, or it broke off.
  }
};

wrap(window, "fetch", async (native, self, args) => {
  const response = await apply(native, self, args);
  later(() => readCopy(response), 0);
  return response;
});
