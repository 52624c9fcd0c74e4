// Runs in an isolated world of each document, and reports what a person does there.
(() => {
  const maxLabel = 200;
  const controls = "a[href],button,input,select,textarea,summary,label,[role],[onclick],[contenteditable]";
  const permissions = ["geolocation", "notifications", "camera", "microphone", "clipboard-read"];

  /** @param {string} kind @param {object} [more] */
  const report = (kind, more) => portholeReport(JSON.stringify({ kind, ...more }));
  /** @param {Event} event */
  const targetOf = (event) => /** @type {Element} */ (event.composedPath()[0]);
  /** @type {[string, (event: Event) => void, boolean][]} */
  const listeners = [];
  /** @param {string} type @param {(event: Event) => void} listen */
  const onAny = (type, listen, capture = true) => listeners.push([type, listen, capture]);
  /** @template {keyof WindowEventMap} K @param {K} type @param {(event: WindowEventMap[K]) => void} listen */
  const on = (type, listen) =>
    onAny(type, (event) => event.isTrusted && listen(/** @type {WindowEventMap[K]} */ (event)));
  /** @param {unknown} node @returns {node is HTMLInputElement | HTMLTextAreaElement} */
  const isField = (node) =>
    node instanceof HTMLTextAreaElement ||
    (node instanceof HTMLInputElement &&
      !/^(button|submit|reset|image|checkbox|radio|file|range|color)$/.test(node.type));

  function focused() {
    let element = document.activeElement;
    while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element;
  }

  /** Names an element by anything but what was typed into it. @param {Element} element */
  function nameOf(element) {
    const input = /** @type {HTMLInputElement} */ (element);
    const holdsInput = isField(element) || input.isContentEditable || element.localName === "select";
    const label = [...(input.labels?.[0]?.childNodes ?? [])].filter((node) => !node.contains(element));
    const root = /** @type {Document} */ (element.getRootNode());
    const namers = (element.getAttribute("aria-labelledby") ?? "").split(/\s+/).map((id) => root.getElementById?.(id));
    const names = [
      namers.map((namer) => (namer?.contains(element) ? "" : namer?.textContent)).join(" "),
      element.getAttribute("aria-label"),
      label.map((node) => node.textContent).join(""),
      // biome-ignore lint/performance/useDomNodeTextContent: a name is the text that is shown
      !holdsInput && !element.querySelector("[contenteditable]") && input.innerText,
      !holdsInput && element.localName === "input" && input.type !== "file" && input.value,
      ...["placeholder", "title", "alt", "name"].map((name) => element.getAttribute(name)),
    ];
    const name = names.map((text) => (text || "").replace(/\s+/g, " ").trim()).find(Boolean);
    return name ? `"${name.slice(0, maxLabel)}"` : element.localName;
  }

  /** Says where an element is, or the label of a field that is not drawn. @param {Element} element */
  function placeOf(element) {
    const label = /** @type {HTMLInputElement} */ (element).labels?.[0];
    const drawn = label && element.getBoundingClientRect().width < 2 ? label : element;
    const { x, y, width, height } = drawn.getBoundingClientRect();
    const isTop = window === window.top;
    return {
      tag: drawn.localName,
      top: isTop,
      x: x + (isTop ? scrollX : 0),
      y: y + (isTop ? scrollY : 0),
      width,
      height,
    };
  }

  /** @param {Element} element @param {MouseEvent} event */
  function shapeAt(element, { clientX, clientY }) {
    const shape = getComputedStyle(element).cursor.split(",").at(-1)?.trim();
    if (shape !== "auto") return shape;
    if (isField(element) || /** @type {HTMLElement} */ (element).isContentEditable) return "text";
    const text = document.caretRangeFromPoint(clientX, clientY)?.startContainer;
    if (!(text instanceof Text)) return "default";
    const range = new Range();
    range.selectNode(text);
    const within = (/** @type {DOMRect} */ box) =>
      box.left <= clientX && clientX <= box.right && box.top <= clientY && clientY <= box.bottom;
    return [...range.getClientRects()].some(within) ? "text" : "default";
  }

  /** @type {string | undefined} */
  let lastShape;
  on("mouseover", () => {
    lastShape = undefined;
  });
  on("mousemove", (event) => {
    const shape = shapeAt(targetOf(event), event);
    if (shape !== lastShape) report("cursor", { text: shape });
    lastShape = shape;
  });

  /** @type {Map<number, (answer: number | string) => void>} */
  const waiting = new Map();
  let lastId = 0;

  /** @param {Element} field */
  function announceChange(field) {
    field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** A select's own list is a window that no frame shows. @param {Event} event */
  function openList(event) {
    const select = targetOf(event);
    if (!(select instanceof HTMLSelectElement) || select.multiple || select.size > 1 || select.disabled) return;
    if (event.defaultPrevented || getComputedStyle(select).appearance === "base-select") return;
    event.preventDefault();
    select.focus();
    waiting.set(++lastId, (answer) => {
      const index = Number(answer);
      if (index === select.selectedIndex || !select.options[index] || select.options[index].matches(":disabled"))
        return;
      select.selectedIndex = index;
      announceChange(select);
    });
    const options = [...select.options]
      .filter((option) => getComputedStyle(option).display !== "none")
      .map((option) => {
        const { label, index, selected } = option;
        return {
          label,
          index,
          selected,
          disabled: option.matches(":disabled"),
          group: option.closest("optgroup")?.label,
        };
      });
    report("list", { id: lastId, label: nameOf(select), options, place: placeOf(select) });
  }
  on("mousedown", (event) => event.button === 0 && openList(event));

  /** @type {Element[]} */
  const fields = [];
  const masked = new WeakSet();
  /** @type {Element | undefined} */
  let typingIn;

  /** @param {HTMLInputElement | HTMLTextAreaElement} field */
  function isMasked(field) {
    const dots = getComputedStyle(field).getPropertyValue("-webkit-text-security");
    if (field.type === "password" || (dots && dots !== "none")) masked.add(field);
    return masked.has(field);
  }

  /** The row of one-letter boxes that a field stands in, if it does. @param {Element} field */
  function boxesAround(field) {
    const minBoxes = 4;
    const maxBoxWidth = 80;
    const isBox = (/** @type {HTMLInputElement} */ input) =>
      isField(input) &&
      (input.maxLength === 1 || (input.offsetWidth < maxBoxWidth && input.offsetWidth > 0 && input.value.length < 2));
    for (let holder = field.parentElement, up = 0; holder && up < 3; holder = holder.parentElement, up++) {
      const boxes = [...holder.querySelectorAll("input")].filter(isBox);
      if (boxes.length >= minBoxes && boxes.some((box) => box === field)) return boxes;
    }
    return [];
  }

  /** Whether a short field's own text cannot be seen, as when slots draw a code. @param {HTMLInputElement | HTMLTextAreaElement} field */
  function hasSlots(field) {
    const maxSlots = 12;
    const minOpacity = 0.1;
    const { opacity, webkitTextFillColor } = getComputedStyle(field);
    const isShort = field.maxLength > 0 ? field.maxLength <= maxSlots : /^\d+$/.test(field.value);
    const isClear = Number(opacity) < minOpacity || /^rgba.*, 0\)$/.test(webkitTextFillColor);
    return field instanceof HTMLInputElement && !isDate(field) && isShort && isClear;
  }

  /** The few words that stand before a field, where they may be its label. @param {Element} field */
  function captionOf(field) {
    const maxCaption = 60;
    /** @type {Node | null} */
    let node = field;
    for (let up = 0; node && up < 3; node = node.parentNode, up++) {
      for (let before = node.previousSibling; before; before = before.previousSibling) {
        if (
          before instanceof Element &&
          (before.matches(controls) || before.querySelector("input")) &&
          !before.matches("label")
        )
          return "";
        const text = before instanceof Comment ? "" : before.textContent?.trim();
        if (text) return text.length <= maxCaption ? text : "";
      }
    }
    return "";
  }

  /** @param {Element} field @param {string} [pasted] */
  function reportTyping(field, pasted) {
    if (typingIn !== field) report("step", { text: "type", label: nameOf(field), place: placeOf(field) });
    typingIn = field;
    if (!isField(field)) return;
    const boxes = boxesAround(field);
    const value = pasted ?? (boxes.length ? boxes.map((box) => box.value).join("") : field.value);
    const isLabelled = field.labels?.length || field.matches("[aria-label],[aria-labelledby]");
    const label = `${nameOf(field)} ${isLabelled ? "" : captionOf(field)}`;
    const names = [label, [field.name, field.id, field.autocomplete, field.placeholder, field.type].join(" ")];
    // The whole row is reported from its first letter, so that each box is concealed before it is filled.
    const others = boxes.filter((box) => box !== field && (pasted || !fields.includes(box)));
    for (const one of [field, ...others]) {
      if (!fields.includes(one)) fields.push(one);
      report("typed", {
        id: fields.indexOf(one) + 1,
        field: { value, names, masked: isMasked(field), box: boxes.length > 0, slots: hasSlots(field) },
      });
    }
  }

  /** A field that was given a key and has not said what came of it. @type {{field: HTMLInputElement | HTMLTextAreaElement, before: string} | undefined} */
  let keyed;
  /** A mask or a row of boxes may cancel the key and write the field itself, which makes no input event. */
  function reportKeyed() {
    const last = keyed;
    keyed = undefined;
    if (last && last.field.value !== last.before) reportTyping(last.field);
  }
  /** @param {Event} event */
  function watchKey(event) {
    const field = targetOf(event);
    reportKeyed();
    if (!isField(field) || (event instanceof KeyboardEvent && event.key.length > 1)) return;
    keyed = { field, before: field.value };
    setTimeout(reportKeyed);
  }
  function reportLeaving() {
    reportKeyed();
    report("left");
  }

  for (const type of /** @type {const} */ (["keydown", "keypress", "beforeinput"])) on(type, watchKey);
  on("keyup", reportKeyed);
  on("input", (event) => {
    keyed = undefined;
    if (event instanceof InputEvent) reportTyping(targetOf(event));
  });
  on("focusout", (event) => boxesAround(targetOf(event)).length || reportLeaving());
  on("submit", reportLeaving);
  on("pagehide", reportLeaving);
  on("focusin", (event) => {
    const field = targetOf(event);
    if (isField(field)) isMasked(field);
    report("focus");
  });
  on("keydown", (event) => {
    report("focus");
    const field = targetOf(event);
    if (event.key === "Enter" && field instanceof HTMLInputElement && isField(field)) {
      typingIn = undefined;
      report("entered", { label: nameOf(field), place: placeOf(field) });
    }
    if (event.key === "Enter") report("left");
    if (event.key === " " || event.key === "F4" || (event.altKey && /^Arrow(Up|Down)$/.test(event.key)))
      openList(event);
  });

  /** The keypad that an element is a key of, if any: the names of its keys would spell a PIN. @param {Element} key */
  function keypadOf(key) {
    const maxKeys = 30;
    const digitOf = (/** @type {Element} */ one) => /^"(\d)[ A-Z+]{0,5}"$/.exec(nameOf(one))?.[1];
    if (!digitOf(key)) return undefined;
    for (let pad = key.parentElement, up = 0; pad && up < 4; pad = pad.parentElement, up++) {
      const keys = [...pad.querySelectorAll(key.localName)];
      const digits = keys.length <= maxKeys ? keys.map(digitOf) : [];
      // A scale from 0 to 10 has all the digits too.
      if (new Set(digits.filter(Boolean)).size === 10)
        return keys.some((one) => nameOf(one) === '"10"') ? undefined : pad;
    }
    return undefined;
  }

  on("click", (event) => {
    const control = event.composedPath().find((node) => node instanceof Element && node.matches(controls));
    const element = /** @type {Element} */ (control ?? targetOf(event));
    report("focus");
    const takesText = isField(focused()) || /** @type {HTMLElement | null} */ (focused())?.isContentEditable;
    if (takesText && !isDate(focused())) report("editing");
    // A click into a field or on a label only leads to the step that counts.
    if (isField(element) || element.matches("select,label,input[type=color]")) return;
    const keypad = keypadOf(element);
    if (keypad && keypad !== typingIn) report("step", { text: "click", label: "a keypad" });
    typingIn = keypad;
    if (keypad) return;
    const implied =
      event.detail === 0 && /** @type {HTMLButtonElement} */ (element).type === "submit" && isField(focused());
    const label = control ? nameOf(element) : element.localName;
    const checked = element.matches("input:is([type=checkbox],[type=radio])") ? element.matches(":checked") : null;
    report("step", { text: "click", label, place: placeOf(element), implied, checked });
  });

  /** @param {unknown} node @returns {node is HTMLInputElement} */
  const isDate = (node) =>
    node instanceof HTMLInputElement && /^(date|datetime-local|month|week|time)$/.test(node.type);
  /** @param {unknown} node @returns {node is HTMLInputElement} */
  const isColour = (node) => node instanceof HTMLInputElement && node.type === "color";

  /** @param {HTMLInputElement} field @param {string} value */
  function setValue(field, value) {
    if (field.value === value) return;
    field.value = value;
    reportTyping(field);
    announceChange(field);
  }

  /** A field's own picker is a window that no frame shows. @param {HTMLInputElement} field */
  function openPicker(field) {
    if (field.readOnly || field.disabled) return;
    waiting.set(++lastId, (value) => setValue(field, String(value)));
    const { type, value, min, max, step } = field;
    report("pick", { id: lastId, label: nameOf(field), picker: { type, value, min, max, step } });
  }

  /** @param {Event} event */
  function replacePicker(event) {
    const field = targetOf(event);
    if (event.defaultPrevented || !(isDate(field) || isColour(field))) return;
    const tapped = event instanceof PointerEvent && event.pointerType === "touch";
    if (event.type === "porthole-picker" || (event.type === "click" && (tapped || isColour(field)))) {
      event.preventDefault();
      openPicker(field);
      return;
    }
    // Which clicks and keys open it is the browser's to say. It closes when its field loses the focus.
    setTimeout(() => {
      if (!isDate(field) || !CSS.supports("selector(:open)") || !field.matches(":open")) return;
      field.blur();
      field.focus();
      openPicker(field);
    });
  }
  // A page's own button may open a picker too, by a click on a hidden field or by showPicker.
  for (const type of ["click", "keydown", "porthole-picker"])
    onAny(type, (event) => navigator.userActivation.isActive && replacePicker(event));

  // These fields say that they have changed with a plain Event.
  on("input", (event) => {
    const field = targetOf(event);
    if (isDate(field) && !(event instanceof InputEvent)) reportTyping(field);
    if (!(field instanceof HTMLSelectElement)) return;
    const options = [...field.selectedOptions].map(({ label, index }) => ({ label, index }));
    report("chosen", { label: nameOf(field), place: placeOf(field), options, implied: typingIn === field });
    typingIn = field;
  });

  /** The box that was last typed into. @type {HTMLInputElement | undefined} */
  let lastBox;
  const boxesOfFocus = () => {
    const field = focused();
    return field ? boxesAround(field) : [];
  };
  const takesKeys = () => isDate(focused()) || boxesOfFocus().length > 0;

  /** The keys that enter a text, or null where it can go in whole. @param {string} text */
  function keysFor(text) {
    const maxKeys = 40;
    const field = focused();
    lastBox = boxesOfFocus().find((box) => box === field);
    if (lastBox) return (text.length > 1 ? text.replace(/[\s-]/g, "") : text).slice(0, boxesOfFocus().length);
    if (!isDate(field)) return null;
    // The order in which the parts are typed goes by the locale, but the field's own notation is one everywhere.
    const { value } = Object.assign(document.createElement("input"), { type: field.type, value: text.trim() });
    if (value && !field.readOnly) setValue(field, value);
    return value ? "" : text.slice(0, maxKeys);
  }

  /** Gives the page time to move the focus on, does that if it has not, and says whether more keys are wanted. */
  async function advance() {
    const pause = 50;
    if (lastBox) await new Promise((resolve) => setTimeout(resolve, pause));
    const boxes = boxesOfFocus();
    if (lastBox?.maxLength === 1 && lastBox.value && lastBox === focused()) boxes[boxes.indexOf(lastBox) + 1]?.focus();
    lastBox = boxes.find((box) => box === focused());
    return takesKeys();
  }

  let lastSelection = "";
  function reportSelection() {
    const field = focused();
    const text = isField(field) && isMasked(field) ? "" : String(getSelection() ?? "");
    if (text !== lastSelection) report("selection", { text });
    lastSelection = text;
  }
  onAny("selectionchange", reportSelection);
  on("select", reportSelection);
  /** @param {Event} event */
  function reportCopy(event) {
    reportSelection();
    const { clipboardData } = /** @type {ClipboardEvent} */ (event);
    const text = event.defaultPrevented ? clipboardData?.getData("text/plain") : lastSelection;
    if (event.isTrusted && text) report("copied", { text });
  }
  // Last of all, to see what the page's own listeners put there.
  for (const type of ["copy", "cut"]) onAny(type, reportCopy, false);

  onAny("porthole-request", (event) => {
    const { id, name, text } = JSON.parse(/** @type {CustomEvent<string>} */ (event).detail);
    if (name === "copy" && navigator.userActivation.isActive) report("copied", { text: String(text) });
    if (!permissions.includes(name)) return;
    waiting.set(++lastId, () => dispatchEvent(new CustomEvent("porthole-reply", { detail: id })));
    event.preventDefault();
    report("permission", { id: lastId, text: name, origin: location.origin });
  });

  // It runs once more for a window that it has run in, if another debugger attaches.
  if (Object.hasOwn(globalThis, "porthole")) return;
  globalThis.porthole = {
    listen() {
      for (const listener of listeners) {
        removeEventListener(...listener);
        addEventListener(...listener);
      }
    },
    takesKeys,
    keysFor,
    advance,
    showFocus: () => isField(focused()) && focused()?.scrollIntoView({ block: "nearest" }),
    reply(id, answer) {
      waiting.get(id)?.(answer);
      waiting.delete(id);
    },
    field: (id) => fields[id - 1],
    paste(text) {
      const target = focused();
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true });
      const handled = target?.dispatchEvent(event) === false;
      if (handled) reportTyping(target, text);
      return handled;
    },
  };
  porthole.listen();
})();
