// Runs beside the page's own scripts. The protocol has no event for a permission prompt, so each
// call that would raise one first waits here for the person's answer, and then goes ahead as it is.
(() => {
  const { stringify } = JSON;
  let lastId = 0;
  /** @type {Map<string, Promise<unknown>>} */
  const asked = new Map();

  /** @param {object} detail @returns {boolean} whether an answer will come */
  const request = (detail) =>
    !dispatchEvent(new CustomEvent("porthole-request", { detail: stringify(detail), cancelable: true }));

  /** @param {string} name */
  function ask(name) {
    const id = ++lastId;
    const answered = new Promise((resolve) => {
      addEventListener("porthole-reply", (event) => /** @type {CustomEvent} */ (event).detail === id && resolve(null));
      if (!request({ id, name })) resolve(null);
    });
    asked.set(name, answered);
    return answered;
  }

  /** @param {string[]} names */
  async function decide(names) {
    for (const name of names) {
      const known = await navigator.permissions.query({ name: /** @type {PermissionName} */ (name) }).catch(() => null);
      if (known?.state !== "granted") await (asked.get(name) ?? ask(name));
    }
  }

  /** @param {object | undefined} owner @param {string} method @param {(call: () => unknown, args: unknown[], self: EventTarget) => unknown} around */
  function wrap(owner, method, around) {
    const original = owner && Reflect.get(owner, method);
    if (!original) return;
    /** @type {ProxyHandler<Function>} */
    const handler = { apply: (target, self, args) => around(() => Reflect.apply(target, self, args), args, self) };
    Reflect.set(owner, method, new Proxy(original, handler));
  }

  for (const { prototype } of [HTMLInputElement, HTMLSelectElement]) {
    wrap(prototype, "showPicker", (call, _, field) => {
      if (field.dispatchEvent(new Event("porthole-picker", { cancelable: true, composed: true }))) call();
    });
  }

  if (!isSecureContext) return;
  wrap(Geolocation.prototype, "getCurrentPosition", (call) => void decide(["geolocation"]).then(call));
  wrap(Geolocation.prototype, "watchPosition", (call) => {
    decide(["geolocation"]);
    return call();
  });
  wrap(globalThis.Notification, "requestPermission", (call) => decide(["notifications"]).then(call));
  wrap(globalThis.MediaDevices?.prototype, "getUserMedia", (call, [wanted]) => {
    const { video, audio } = /** @type {MediaStreamConstraints} */ (wanted ?? {});
    return decide([...(video ? ["camera"] : []), ...(audio ? ["microphone"] : [])]).then(call);
  });
  for (const method of ["read", "readText"]) {
    wrap(globalThis.Clipboard?.prototype, method, (call) => decide(["clipboard-read"]).then(call));
  }
  wrap(globalThis.Clipboard?.prototype, "writeText", (call, [text]) => {
    request({ name: "copy", text });
    return call();
  });
})();
