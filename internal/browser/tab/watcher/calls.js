import { apply, wrap } from "./builtins.js";
import { traceCall } from "./traces.js";

// Calls whose effect no capture shows, by the name under which the tab is told of it.
/** @type {Record<string, Record<string, string[]>>} */
const CALLS = {
  sound: {
    AudioBufferSourceNode: ["start"],
    AudioScheduledSourceNode: ["start"],
    HTMLMediaElement: ["play"],
    SpeechSynthesis: ["speak"],
  },
  restyle: { CSSStyleSheet: ["insertRule", "deleteRule", "replace", "replaceSync"] },
  ask: {
    Geolocation: ["getCurrentPosition", "watchPosition"],
    HTMLInputElement: ["showPicker"],
    MediaDevices: ["getUserMedia", "getDisplayMedia"],
    Navigator: ["share"],
  },
};
/** A rule is changed through what its getter gives. @type {[object, string, "get" | "set"][]} */
const STYLE_PROPERTIES = [
  [CSSStyleRule.prototype, "style", "get"],
  [StyleSheet.prototype, "disabled", "set"],
  [Document.prototype, "adoptedStyleSheets", "set"],
];

/** @type {(name: string) => import("./cause.js").Caller} */
const traced = (name) => (native, self, args) => {
  traceCall(name);
  return apply(native, self, args);
};

for (const name in CALLS) {
  for (const kind in CALLS[name]) {
    const owner = /** @type {any} */ (window)[kind]?.prototype;
    for (const method of CALLS[name][kind]) if (owner?.[method]) wrap(owner, method, traced(name));
  }
}

for (const [owner, name, part] of STYLE_PROPERTIES) {
  const property = /** @type {PropertyDescriptor} */ (Object.getOwnPropertyDescriptor(owner, name));
  wrap(property, part, traced("restyle"));
  Object.defineProperty(owner, name, property);
}

// An animation that keeps its last frame changes a look with no trace in the markup. One on a pseudo-element is a ripple.
wrap(Element.prototype, "animate", (native, self, args) => {
  const { fill, pseudoElement } = args[1] ?? {};
  if ((fill === "forwards" || fill === "both") && !pseudoElement) traceCall("animate");
  return apply(native, self, args);
});
