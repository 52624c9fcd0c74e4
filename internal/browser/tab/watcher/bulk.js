import { ANIMATION, DOCUMENT, ELEMENT } from "./builtins.js";

// The browser lays a document out again and again while it arrives, which for a huge one takes so long that its
// size is never learnt. Such a document is not drawn until it is whole. Its scripts can still measure it.
/** @type {Animation | null} */
let hiding = null;

export const holdDrawing = () => {
  const root = DOCUMENT.documentElement(document);
  if (hiding || !root || DOCUMENT.readyState(document) !== "loading") return;
  hiding = ELEMENT.animate(
    root,
    { __proto__: null, contentVisibility: "hidden" },
    { __proto__: null, fill: "forwards" },
  );
};

export const resumeDrawing = () => {
  if (hiding) ANIMATION.cancel(hiding);
  hiding = null;
};

// A document that is stopped skips this state, and stays undrawn.
addEventListener("readystatechange", () => DOCUMENT.readyState(document) === "interactive" && resumeDrawing(), true);
