// Reads and sets fields. Text itself is typed with real keys; only what has no keys is set here.

import { awaitCommit, watchCommit } from "./commit.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Input */

/** What lasts between calls. It lives in the isolated world, out of the page's sight. */
const kept =
  /** @type {{typed?: Element[], files?: string[], drop?: Event, dropIgnored?: boolean, watching?: AbortController}} */ (
    /** @type {unknown} */ (globalThis)
  );

/** @param {Element} element @returns {element is Input} */
export const isInput = (element) => element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

/** @param {Element} element */
export const takesText = (element) =>
  isInput(element)
    ? !element.matches("[type=checkbox],[type=radio],[type=button],[type=submit],[type=file]")
    : element instanceof HTMLElement &&
      (element.isContentEditable || ("editContext" in element && element.editContext !== null));

/** The focused element, as deep as it can be seen from this one. @param {Element} element */
export function focused(element) {
  let active = /** @type {Document | ShadowRoot} */ (element.getRootNode()).activeElement ?? document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  return active;
}

/** @param {Element} element */
function textOf(element) {
  if (isInput(element)) return element.value;
  // biome-ignore lint/performance/useDomNodeTextContent: an editor's line breaks are only in its rendered text
  return element instanceof HTMLElement && element.textContent !== "" ? element.innerText : "";
}

/** @param {Element} element */
function announce(element) {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

/** @param {Element} element @param {string} key @param {number} keyCode */
function sendKey(element, key, keyCode) {
  const init = { key, code: key, keyCode, which: keyCode, bubbles: true, cancelable: true, composed: true };
  for (const type of ["keydown", "keyup"]) element.dispatchEvent(new KeyboardEvent(type, init));
}

/** @param {Element} element @param {string} type @param {(target: Element) => void} see */
function watch(element, type, see) {
  kept.watching?.abort();
  kept.watching = new AbortController();
  // A field that a script fills from this one did not get the keys.
  const listener = (/** @type {Event} */ event) =>
    event.isTrusted && see(/** @type {Element} */ (event.composedPath()[0]));
  element.getRootNode().addEventListener(type, listener, { capture: true, signal: kept.watching.signal });
}

/** @param {Element} element */
function selectAll(element) {
  if (isInput(element)) element.select();
  else getSelection()?.selectAllChildren(element);
}

/**
 * Whether keys for the element may go to a field: it is the element, a part of it, or what has taken
 * its place. A field that merely kept or grabbed the focus is another field.
 * @param {Element | null} field @param {Element} element
 */
function standsIn(field, element) {
  if (!field || !takesText(field)) return false;
  if (field === element || element.contains(field) || !element.checkVisibility()) return true;
  if (field.matches("[maxlength='1']") && element.matches("[maxlength='1']")) return true;
  const dialog = field.closest("dialog,[role=dialog]");
  return dialog !== null && !dialog.contains(element);
}

export const methods = {
  /** @param {HTMLElement} element */
  focus(element) {
    const has = () => element === focused(element) || element.contains(focused(element));
    if (!has()) element.focus();
    return has();
  },

  /**
   * Focuses a field, selects its text if asked to, and returns it. After a click, a field that
   * only stands in for another, as a search box that opens a dialog does, has passed the focus on.
   * @param {HTMLElement} element @param {boolean} select
   */
  enter(element, select) {
    if (!standsIn(focused(element), element)) element.focus();
    const field = focused(element);
    if (!field || !standsIn(field, element)) return null;
    if (select) selectAll(field);
    const typed = [field];
    kept.typed = typed;
    watchCommit(field);
    watch(field, "input", (target) => typed.includes(target) || typed.push(target));
    return field;
  },

  awaitCommit,

  /** Leaves a field as Tab does, without entering the next. @param {HTMLElement} field */
  leave(field) {
    sendKey(field, "Tab", 9);
    field.blur();
  },

  /** Tells a field's script that Enter was pressed. Unlike the real key, that submits no form. @param {Element} field */
  confirm: (field) => sendKey(field, "Enter", 13),

  /** Tells the page of a press on the empty space around a field, which closes what the field has opened. @param {HTMLElement} field */
  pressOutside(field) {
    const isPartOfField = (/** @type {Element} */ box) => box.clientHeight < 3 * field.offsetHeight;
    let outside = field.parentElement;
    while (outside?.parentElement && !outside.matches("form,dialog,body") && isPartOfField(outside))
      outside = outside.parentElement;
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup"]) {
      const Kind = type.startsWith("pointer") ? PointerEvent : MouseEvent;
      outside?.dispatchEvent(new Kind(type, { bubbles: true, composed: true }));
    }
    // Such a press takes the focus from the picker too. The field beside this one keeps it, to end a range.
    const active = focused(field);
    if (active instanceof HTMLElement && active.getBoundingClientRect().y !== field.getBoundingClientRect().y)
      active.blur();
  },

  /** Moves on to the next box of a code, unless the page has. @param {HTMLInputElement} box */
  async enterBox(box) {
    // A page often moves the focus itself a moment after a key, and must not do so under the next.
    await new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve, 15));
      setTimeout(resolve, 200);
    });
    if (focused(box) !== box) box.focus();
    box.select();
    if (!kept.typed?.includes(box)) kept.typed?.push(box);
    return focused(box) === box;
  },

  /** @param {Element} element */
  read(element) {
    const others = (kept.typed?.[0] === element ? kept.typed : []).slice(1);
    const input = isInput(element) ? element : null;
    const [start, end] = [input?.selectionStart ?? 0, input?.selectionEnd ?? 0];
    return {
      connected: element.isConnected,
      value: textOf(element),
      placeholder: input?.placeholder ?? "",
      spilled: others.map(textOf),
      suggested: start > 0 && start < end && end === input?.value.length ? input.value.slice(start) : "",
      password: element.matches("[type=password]"),
      readOnly: input?.readOnly ?? false,
      maxLength: input?.maxLength ?? -1,
      multiline: !(element instanceof HTMLInputElement),
      address: origin,
      apple: /^(Mac|iP)/.test(navigator.platform),
      sizeless: input !== null && (input.clientWidth === 0 || input.clientHeight === 0),
      editsMarkup:
        !input && getComputedStyle(element).whiteSpace === "normal" && element.querySelector(":scope > p") !== null,
    };
  },

  /** Sets a date, range or colour, and returns what the field would hold. One that differs is not kept. @param {HTMLInputElement} element @param {string} value */
  setValue(element, value) {
    const before = element.value;
    element.focus();
    element.value = value;
    const held = element.value;
    const same =
      element.type === "range"
        ? value !== "" && Number(held) === Number(value)
        : held.toLowerCase() === value.toLowerCase().replace(/^(\S+) (\d\d:\d\d)$/, "$1t$2");
    if (same) announce(element);
    else element.value = before;
    return { kept: same, value: element.value, nearest: held };
  },

  /** @param {HTMLSelectElement} select @param {null} _ @param {HTMLOptionElement[]} chosen */
  choose(select, _, ...chosen) {
    select.focus();
    for (const option of select.options) option.selected = chosen.includes(option);
    announce(select);
  },

  /** Records the files that an input is given, since pages empty it as soon as they have read them. @param {HTMLInputElement} input */
  watchFiles(input) {
    const names = () => [...(input.files ?? [])].map((file) => file.name);
    kept.files = undefined;
    input.addEventListener(
      "input",
      () => {
        kept.files = names();
      },
      { capture: true, once: true },
    );
    return { accept: input.accept, multiple: input.multiple };
  },

  /** @param {HTMLInputElement} input */
  files: (input) => kept.files ?? [...(input.files ?? [])].map((file) => file.name),

  watchDrop() {
    kept.watching?.abort();
    kept.watching = new AbortController();
    const { signal } = kept.watching;
    [kept.drop, kept.dropIgnored] = [undefined, false];
    addEventListener(
      "drop",
      (event) => {
        kept.drop = event;
      },
      { capture: true, signal },
    );
    // Where nothing takes a file, the browser would leave the page to show it.
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener(
      "drop",
      (event) => {
        kept.dropIgnored = !event.defaultPrevented;
        event.preventDefault();
      },
      { signal },
    );
  },

  dropTaken() {
    kept.watching?.abort();
    return kept.drop !== undefined && !kept.dropIgnored;
  },
};
