// The websocket to the session, which reconnects by itself.

const idLength = 8;
const linkEnded = 4401;
const firstRetry = 250;
const slowestRetry = 5000;
// The session sends something every few seconds. A cut connection may never close by itself.
const longestSilence = 12000;
/** @type {Record<number, string>} */
const refusals = { 401: "this link has expired or was revoked", 404: "the session has ended" };

// The token is in a cookie by now. Its first letters are no secret, and say which cookie is this page's.
const token = new URLSearchParams(location.search).get("token");
/** @type {string | undefined} */
const link = token?.slice(0, idLength) ?? history.state?.link;
history.replaceState({ link }, "", location.pathname);

/** The address of a route of the session. @param {string} path */
export function routeTo(path) {
  const url = new URL(path, location.href);
  if (link) url.searchParams.set("link", link);
  return url.href;
}

/** @type {WebSocket | undefined} */
let socket;

/** @param {string} command @param {object} [more] */
export function send(command, more) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ do: command, ...more }));
}

/** @typedef {import("./protocol.js").State} State */
/** @type {{command: string, more?: object, isDue: (state: State) => boolean}[]} */
let undelivered = [];

/**
 * Sends a command again on each new connection, for as long as the session's state shows that it is due.
 * @param {string} command @param {object} more @param {(state: State) => boolean} isDue
 */
export function deliver(command, more, isDue) {
  undelivered.push({ command, more, isDue });
  send(command, more);
}

/**
 * @typedef {object} Listener
 * @property {(message: import("./protocol.js").Message) => void} message
 * @property {(data: ArrayBuffer) => void} frame
 * @property {() => void} lost
 * @property {(why: string) => void} ended
 */

/** @param {Listener} listener */
export function connect(listener, retry = firstRetry) {
  const opened = new WebSocket(routeTo("api/view").replace(/^http/, "ws"));
  opened.binaryType = "arraybuffer";
  let silence = setTimeout(reconnect, longestSilence);
  let caughtUp = false;
  socket = opened;

  opened.onmessage = ({ data }) => {
    retry = firstRetry;
    clearTimeout(silence);
    silence = setTimeout(reconnect, longestSilence);
    if (typeof data !== "string") return listener.frame(data);
    const message = JSON.parse(data);
    if (message.state) {
      undelivered = undelivered.filter(({ isDue }) => isDue(message.state));
      if (!caughtUp) for (const { command, more } of undelivered) send(command, more);
      caughtUp = true;
    }
    listener.message(message);
  };
  opened.onclose = ({ code, reason }) => {
    clearTimeout(silence);
    if (code === linkEnded) listener.ended(reason);
    else reconnect();
  };

  async function reconnect() {
    opened.onmessage = opened.onclose = null;
    opened.close();
    listener.lost();
    // A refused websocket does not say why, but a plain request does.
    const signal = AbortSignal.timeout(slowestRetry);
    const answer = await fetch(routeTo("."), { method: "HEAD", signal }).catch(() => null);
    if (answer && answer.status in refusals) return listener.ended(refusals[answer.status]);
    setTimeout(() => connect(listener, Math.min(2 * retry, slowestRetry)), retry);
  }
}
