// Scrolls a pane and measures how far it went.

/** @param {Element} element @param {boolean} across */
function canScroll(element, across) {
  const room = across ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
  return room > 1 && /auto|scroll/.test(getComputedStyle(element)[across ? "overflowX" : "overflowY"]);
}

/** The element itself if it scrolls, else the nearest pane around it, else the page. @param {Element} element @param {boolean} across */
function paneOf(element, across) {
  /** @type {Element | null} */
  let node = element;
  while (node && node !== document.documentElement) {
    const scrollsThePage = node === document.body && getComputedStyle(document.documentElement).overflow === "visible";
    if (!scrollsThePage && canScroll(node, across)) return node;
    const root = node.getRootNode();
    node = node.assignedSlot ?? node.parentElement ?? (root instanceof ShadowRoot ? root.host : null);
  }
  return document.scrollingElement ?? document.documentElement;
}

/** @param {Element} pane @param {boolean} across */
const measure = (pane, across) => ({
  position: Math.round(across ? pane.scrollLeft : pane.scrollTop),
  size: across ? pane.scrollWidth : pane.scrollHeight,
  viewport: across ? pane.clientWidth : pane.clientHeight,
  page: pane === document.scrollingElement,
});

/** Scroll events and observers run with the next frame; a hidden frame gets none, so a timer stands by. */
const painted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });

export const methods = {
  /** @param {Element} element @param {{across: boolean, screens: number, pixels: number, end: number}} by */
  async scroll(element, { across, screens, pixels, end }) {
    const pane = paneOf(element, across);
    const before = measure(pane, across);
    const distance = screens * before.viewport + pixels + end * before.size;
    if (distance !== 0) {
      pane.scrollBy({ [across ? "left" : "top"]: distance, behavior: "instant" });
      await painted();
    }
    const after = measure(pane, across);
    return { ...after, moved: after.position - before.position };
  },

  /** @param {Element} element */
  async reveal(element) {
    const before = element.getBoundingClientRect();
    element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    const after = element.getBoundingClientRect();
    await painted();
    return {
      ...measure(paneOf(element, false), false),
      moved: Math.round(before.top - after.top || before.left - after.left),
    };
  },
};
