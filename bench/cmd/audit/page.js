// What the audit asks of a page. It shares no code with porthole, so that it does not share its faults.
globalThis.audit ??= (() => {
  const controls = "a[href], button, input, select, textarea, summary, [role], [tabindex], [contenteditable]";
  const records = "tr, li, article, form, dialog, [role=row], [role=treeitem], [role=dialog], [role=tabpanel]";
  /** A listener on more of the screen than this serves a pane, not a control. */
  const largestShare = 1 / 20;

  /** @type {Element | undefined} */
  let offered;
  /** @type {Element | null} */
  let focused = null;
  /** @type {Map<number, {element: Element, meaning: string}>} */
  const held = new Map();

  /** @param {Element} outer @param {Node | null} node */
  function holds(outer, node) {
    while (node && node !== outer) node = node instanceof ShadowRoot ? node.host : node.parentNode;
    return node === outer;
  }

  /** The middle of an element, if a press there would reach it. @param {Element} element */
  function pointOn(element) {
    const box = element.getClientRects()[0];
    if (
      !box ||
      box.width < 4 ||
      box.height < 4 ||
      !element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    )
      return;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
    const top = root.elementFromPoint(x, y);
    if (holds(element, top) || (root instanceof ShadowRoot && top === root.host)) return { x, y };
  }

  /** @param {Element} element */
  function markup(element) {
    const text = (element.textContent ?? "").replace(/\s+/g, " ").trim().slice(0, 40);
    return `${element.outerHTML
      .replace(/>.*/s, "")
      .replace(/ data-audit="\d+"/, "")
      .slice(0, 200)}>${text}`;
  }

  /** Its words and those of its record, without counters. @param {Element} element */
  function meaning(element) {
    const words = [
      location.href,
      document.title,
      element.ariaLabel,
      element.getAttribute("title"),
      element.textContent,
    ];
    return JSON.stringify([...words, element.closest(records)?.textContent?.replace(/\d+/g, "")]);
  }

  /** @type {Element[]} */
  let marked = [];

  /**
   * Numbers the elements whose ref would serve: the control, what lies in it under the point, and its nearest wrappers.
   * @param {Element} control @param {{x: number, y: number}} point
   */
  function mark(control, { x, y }) {
    for (const element of marked) element.removeAttribute("data-audit");
    const inside = document
      .elementsFromPoint(x, y)
      .filter((element) => element !== control && control.contains(element));
    const parent = control.parentElement;
    // A text that only listens for the pointer is served by the control that it lies in, however deep.
    const around = [parent, parent?.parentElement, control.closest("label"), control.closest(controls)];
    const host = /** @type {ShadowRoot} */ (control.getRootNode()).host;
    marked = [...new Set([control, ...inside, ...around, host])].filter((element) => element instanceof Element);
    for (const [i, element] of marked.entries()) element.setAttribute("data-audit", String(i));
    return marked.length;
  }

  return {
    /** @param {Node} element @param {boolean} hasRole */
    choose(element, hasRole) {
      if (!(element instanceof Element) || element.closest(":disabled, [aria-disabled=true]")) return;
      const link = element.closest("a");
      if (link?.origin?.startsWith("http") && link.origin !== location.origin) return;
      const { width, height } = element.getBoundingClientRect();
      if (!hasRole && (element.querySelector(controls) || width * height > innerWidth * innerHeight * largestShare))
        return;
      // A listener on a table serves its rows.
      if (!hasRole && element.matches("table, thead, tbody")) return;
      const point = pointOn(element);
      if (!point) return;
      const marks = mark(element, point);
      const takesText = element.matches(
        ":read-write:is(textarea, [contenteditable], input:not([type]), [type=text], [type=search])",
      );
      return { ...point, markup: markup(element), takesText, marks };
    },

    /** Whether porthole's element stands for the chosen control, and not for a pane of many. @param {Element} element */
    standsForChosen(element) {
      const control = marked[0];
      const apart = (/** @type {Element} */ other) => !holds(control, other) && !holds(other, control);
      offered = element;
      return [...element.querySelectorAll(controls)].filter((other) => apart(other) && pointOn(other)).length < 2;
    },

    /** Keeps the element that was last offered, under its ref. @param {number} ref */
    hold(ref) {
      if (offered) held.set(ref, { element: offered, meaning: meaning(offered) });
    },

    stayed() {
      for (const [ref, was] of held) {
        if (!was.element.isConnected || meaning(was.element) !== was.meaning) held.delete(ref);
      }
      return [...held]
        .filter(([, { element }]) => pointOn(element))
        .map(([ref, { element }]) => ({ ref, markup: markup(element) }));
    },

    /** @param {number} ref */
    forget: (ref) => held.delete(ref),

    noteFocus() {
      focused = document.activeElement;
    },

    /** Takes a focus ring out of the next screenshot. */
    restoreFocus() {
      if (document.activeElement === focused) return;
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    },
  };
})();
