import * as options from "./choices.js";
import { changesOf } from "./markup.js";
import { show } from "./vue.js";

/** Mounts a form of choices. Its template has the fields in `model`, and all that choices.js exports. */
export function showChoices(template, setUp, data = {}) {
  show({ "": { template, model: options.heldAtFirst(), ...options, ...data } }, setUp);
  changesOf(window.state);
}
