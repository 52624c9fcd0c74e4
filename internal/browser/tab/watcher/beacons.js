import { apply, wrap } from "./builtins.js";

// The browser does not say which requests are beacons, but it does say which function sent each.
/** @type {(native: Function, self: unknown, args: any[]) => unknown} */
const portholeBeacon = (native, self, args) => apply(native, self, args);

wrap(window, "fetch", (native, self, args) =>
  args[1]?.keepalive || args[1]?.mode === "no-cors" ? portholeBeacon(native, self, args) : apply(native, self, args),
);
