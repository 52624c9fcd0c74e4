/**
 * Lists the page's flat tree in reading order, with what each element's style hides.
 * @type {(maxNodes: string) => object}
 */
(maxNodes) => {
  // Text is measured against these: how far off the page it may sit, and how small a clipping box may be.
  const FAR_PX = 500;
  const SPECK_PX = 1;

  /** @type {object[]} */
  const nodes = [];
  /** @type {Map<Node, number>} */
  const scopes = new Map([[document, 0]]);
  let unseenFrames = 0;

  /** @type {(element: Element, style: CSSStyleDeclaration) => string} */
  const hiding = (element, style) => {
    if (style.display === "none") return "undisplayed";
    if (style.display === "contents") return "";
    if (style.opacity === "0") return "transparent";
    const placed = style.position === "absolute" || style.position === "fixed";
    const clips = style.overflowX !== "visible" && element !== element.ownerDocument.body && element.parentElement;
    if (!placed && !clips) return "";
    const box = element.getBoundingClientRect();
    if (placed && (box.right + scrollX < -FAR_PX || box.bottom + scrollY < -FAR_PX)) return "offscreen";
    return clips && style.display !== "inline" && Math.min(box.width, box.height) <= SPECK_PX ? "clipped" : "";
  };

  /** @type {(element: Element) => Node[]} */
  const childrenOf = (element) => {
    if (element.shadowRoot) return [...element.shadowRoot.childNodes];
    if (element.localName === "iframe" || element.localName === "frame") {
      const inner = /** @type {HTMLIFrameElement} */ (element).contentDocument;
      if (!inner && element.clientWidth * element.clientHeight > 1) unseenFrames++;
      return inner ? [inner] : [];
    }
    const assigned = element.localName === "slot" ? /** @type {HTMLSlotElement} */ (element).assignedNodes?.() : null;
    return assigned?.length ? assigned : [...element.childNodes];
  };

  /** A web component that wraps a password field counts too. @type {(element: Element, style?: CSSStyleDeclaration) => boolean} */
  const holdsPassword = (element, style) => {
    const declared = element.getAttribute("type")?.toLowerCase() === "password";
    if (element.localName !== "input") return declared && element.localName.includes("-");
    return declared || /disc|circle|square/.test(style?.getPropertyValue("-webkit-text-security") ?? "");
  };

  /** @type {(element: Element) => object} */
  const describe = (element) => {
    const style = element.ownerDocument.defaultView?.getComputedStyle(element);
    const field = /** @type {HTMLInputElement & HTMLOptionElement} */ (element);
    const isField = element.localName === "input" || element.localName === "textarea";
    const secret = holdsPassword(element, style);
    const password = secret ? field.value || element.getAttribute("value") : null;
    // A password never leaves the page. A frame's markup may hold one, and what it shows is listed anyway.
    const attrs = [...element.attributes].filter(
      ({ name, value }) => name !== "srcdoc" && !(password && value === password && /^data-|value$/i.test(name)),
    );
    return {
      tag: element.localName.toLowerCase(),
      attrs: attrs.map(({ name, value }) => ({ name: name.toLowerCase(), value })),
      foreign: element.namespaceURI !== "http://www.w3.org/1999/xhtml",
      secret,
      value: password ? "*" : isField ? field.value : undefined,
      checked: field.checked === true,
      selected: field.selected === true,
      modal: element.localName === "dialog" && element.matches(":modal"),
      ...(style && {
        hiding: hiding(element, style),
        display: style.display,
        invisible: style.visibility !== "visible",
        floating: style.position === "fixed" || style.position === "sticky",
        struck: style.textDecorationLine.includes("line-through"),
        preformatted: style.whiteSpace.startsWith("pre"),
      }),
    };
  };

  /** @type {[Node, number][]} */
  const stack = document.documentElement ? [[document.documentElement, 0]] : [];
  for (let next = stack.pop(); next && nodes.length <= Number(maxNodes); next = stack.pop()) {
    const [node, depth] = next;
    const root = node.getRootNode();
    if (!scopes.has(root)) scopes.set(root, scopes.size);
    const place = { depth, scope: scopes.get(root) };
    /** @type {Node[]} */
    let children = [];
    if (node.nodeType === Node.TEXT_NODE) {
      nodes.push({ ...place, text: node.nodeValue });
    } else if (node.nodeType === Node.DOCUMENT_NODE) {
      nodes.push({ ...place, base: node.baseURI });
      children = [...node.childNodes];
    } else if (node.nodeType === Node.ELEMENT_NODE) {
      nodes.push({ ...place, ...describe(/** @type {Element} */ (node)) });
      children = childrenOf(/** @type {Element} */ (node));
    }
    for (const child of children.reverse()) stack.push([child, depth + 1]);
  }

  const load = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0]);
  return {
    url: document.documentURI.startsWith("http") ? location.href : "",
    base: document.baseURI,
    contentType: document.contentType,
    status: load?.responseStatus,
    bytes: load?.decodedBodySize,
    text: document.contentType.includes("html") ? "" : (document.body ?? document.documentElement)?.textContent,
    nodes,
    unseenFrames,
  };
};
