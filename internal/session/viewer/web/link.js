// The websocket to the session, which reconnects by itself.

const idLength = 8;
const linkEnded = 4401;
const firstRetry = 250;
const slowestRetry = 5000;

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

/**
 * @typedef {object} Listener
 * @property {(message: import("./protocol.js").Message) => void} message
 * @property {(data: ArrayBuffer) => void} frame
 * @property {() => void} lost
 * @property {(why: string) => void} ended
 */

/** @param {Listener} listener */
export function connect(listener, retry = firstRetry) {
  socket = new WebSocket(routeTo("api/view").replace(/^http/, "ws"));
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => {
    retry = firstRetry;
    if (typeof data === "string") listener.message(JSON.parse(data));
    else listener.frame(data);
  };
  socket.onclose = async ({ code, reason }) => {
    if (code === linkEnded) return listener.ended(reason);
    listener.lost();
    // A refused websocket does not say why, but a plain request does.
    const answer = await fetch(routeTo("."), { method: "HEAD" }).catch(() => null);
    if (answer?.status === 401) return listener.ended("this link has expired or was revoked");
    setTimeout(() => connect(listener, Math.min(2 * retry, slowestRetry)), retry);
  };
}
