// What the harness asks of every page. A page keeps its model in window.state, a value or a function that gives it,
// and sets window.ready to a promise if it starts up after the load event.
{
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  // The part of the address after "?" names one of a page's examples.
  window.example = location.search.slice(1);

  window.whenReady = async () => {
    if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
    await window.ready;
    await nextPaint();
    const failures = errors.filter((message) => !message.startsWith("ResizeObserver"));
    if (failures.length > 0) throw new Error(`the page did not start: ${failures.join("; ")}`);
  };

  window.readState = async () => {
    await nextPaint();
    return (typeof window.state === "function" ? await window.state() : window.state) ?? null;
  };
}
