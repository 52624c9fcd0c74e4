// The watcher shares the page's world, since only there can it see timers and closed shadow roots.
// It takes the built-ins that it needs before the page can replace them, and loops by index.

export const { apply, construct, defineProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;
export const { max, min } = Math;
export const NativePromise = Promise;
export const now = performance.now.bind(performance);
export const later = setTimeout.bind(window);
export const onFrame = requestAnimationFrame.bind(window);
export const onIdle = requestIdleCallback.bind(window);
export const postTask = /** @type {any} */ (window).scheduler.postTask.bind(/** @type {any} */ (window).scheduler);
export const selectionOf = getSelection.bind(window);
export const styleOf = getComputedStyle.bind(window);

/** @type {(method: Function | undefined) => (self: unknown, ...args: unknown[]) => any} */
const unbound =
  (method) =>
  (self, ...args) =>
    apply(/** @type {Function} */ (method), self, args);

export const sourceOf = unbound(Function.prototype.toString);
export const trim = unbound(String.prototype.trim);
export const includes = unbound(String.prototype.includes);
export const slice = unbound(String.prototype.slice);
export const exec = unbound(RegExp.prototype.exec);
export const isShown = unbound(Element.prototype.checkVisibility);
export const listen = unbound(EventTarget.prototype.addEventListener);
export const currentEvent = unbound(getOwnPropertyDescriptor(window, "event")?.get);

/** Returns getters and methods as functions of their receiver. @type {<K extends string>(owner: object, ...names: K[]) => Record<K, (self: unknown, ...args: unknown[]) => any>} */
const natives = (owner, ...names) => {
  const found = Object.create(null);
  for (const name of names) {
    const member = getOwnPropertyDescriptor(owner, name);
    found[name] = unbound(member?.get ?? member?.value);
  }
  return found;
};

export const NODE = natives(
  Node.prototype,
  "nodeType",
  "nodeValue",
  "parentNode",
  "parentElement",
  "isConnected",
  "textContent",
);
export const ELEMENT = natives(
  Element.prototype,
  "tagName",
  "getAttribute",
  "matches",
  "closest",
  "firstElementChild",
  "clientHeight",
  "clientWidth",
  "scrollHeight",
  "animate",
  "shadowRoot",
  "querySelectorAll",
);
export const DOCUMENT = natives(
  Document.prototype,
  "activeElement",
  "body",
  "documentElement",
  "readyState",
  "createTreeWalker",
  "elementFromPoint",
  "getAnimations",
  "querySelector",
  "querySelectorAll",
);
export const SHADOW = natives(ShadowRoot.prototype, "host", "getAnimations", "activeElement");
export const RECORD = natives(
  MutationRecord.prototype,
  "type",
  "target",
  "attributeName",
  "oldValue",
  "addedNodes",
  "removedNodes",
);
export const ANIMATION = natives(Animation.prototype, "effect", "playState", "cancel");
export const EFFECT = natives(KeyframeEffect.prototype, "target", "pseudoElement", "getKeyframes");
export const WINDOW = natives(window, "innerWidth", "innerHeight", "scrollX", "scrollY");
export const { getComputedTiming } = natives(AnimationEffect.prototype, "getComputedTiming");
export const { querySelectorAll: queryShadow } = natives(DocumentFragment.prototype, "querySelectorAll");
export const HTML = natives(HTMLElement.prototype, "innerText", "isContentEditable", "editContext");
export const INPUT = natives(
  HTMLInputElement.prototype,
  "value",
  "checked",
  "indeterminate",
  "selectionStart",
  "selectionEnd",
);
export const TEXTAREA = natives(HTMLTextAreaElement.prototype, "value", "selectionStart", "selectionEnd");
export const OPTION = natives(HTMLOptionElement.prototype, "selected");
export const { length: lengthOf } = natives(NodeList.prototype, "length");
export const { nextNode } = natives(TreeWalker.prototype, "nextNode");
export const { getPropertyValue } = natives(CSSStyleDeclaration.prototype, "getPropertyValue");
export const { target: targetOfEvent, defaultPrevented } = natives(Event.prototype, "target", "defaultPrevented");
export const EVENT = natives(Event.prototype, "type", "composedPath");
export const REQUEST = natives(Request.prototype, "method", "url");
export const RESPONSE = natives(Response.prototype, "bodyUsed", "body", "clone");
export const READER = natives(ReadableStreamDefaultReader.prototype, "read", "cancel");
export const { getReader } = natives(ReadableStream.prototype, "getReader");
export const URL_PARTS = natives(URL.prototype, "href");
export const MESSAGE = natives(MessageEvent.prototype, "data");
export const SOCKET = natives(WebSocket.prototype, "url");
export const CHANNEL = natives(MessageChannel.prototype, "port1", "port2");
export const IFRAME = natives(HTMLIFrameElement.prototype, "src");
export const NativeIFrame = HTMLIFrameElement;
export const NativeShadowRoot = ShadowRoot;
export const NativeInput = HTMLInputElement;
export const NativeTextArea = HTMLTextAreaElement;
export const NativeCanvas = HTMLCanvasElement;
export const NativeRequest = Request;
export const NativeURL = URL;
export const { downloadRequest } = natives(/** @type {any} */ (window).NavigateEvent.prototype, "downloadRequest");
export const { isActive } = natives(UserActivation.prototype, "isActive");
export const { deref } = natives(WeakRef.prototype, "deref");
export const NativeHTMLElement = HTMLElement;

/** Gives an object its own copy of its prototype's methods. @type {<T extends object>(object: T) => T} */
export const hardened = (object) => {
  const prototype = /** @type {object} */ (getPrototypeOf(object));
  for (const key of ownKeys(prototype)) {
    defineProperty(object, key, /** @type {PropertyDescriptor} */ (getOwnPropertyDescriptor(prototype, key)));
  }
  return object;
};

/** Wraps a built-in so that it keeps its name and looks. @type {(owner: any, name: string, call: (native: Function, self: any, args: any[]) => unknown) => void} */
export const wrap = (owner, name, call) => {
  owner[name] = new Proxy(owner[name], /** @type {ProxyHandler<Function>} */ ({ __proto__: null, apply: call }));
};

/** Shows each object that a built-in class makes to a function. @type {(name: string, made: (object: any) => void) => void} */
export const wrapConstructor = (name, made) => {
  const owner = /** @type {any} */ (window);
  if (!owner[name]) return;
  /** @type {(native: Function, args: unknown[], target: Function) => object} */
  const make = (native, args, target) => {
    const object = construct(native, args, target);
    made(object);
    return object;
  };
  owner[name] = new Proxy(owner[name], /** @type {ProxyHandler<Function>} */ ({ __proto__: null, construct: make }));
  owner[name].prototype.constructor = owner[name];
};

/** @type {<T>(list: T[], item: T) => boolean} */
export const contains = (list, item) => {
  for (let i = 0; i < list.length; i++) if (list[i] === item) return true;
  return false;
};

/** @type {<T>(list: T[], item: T) => void} */
export const add = (list, item) => {
  list[list.length] = item;
};
