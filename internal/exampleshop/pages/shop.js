/** @param {{product: string, size?: string, quantity: number}} line */
async function addToCart(line) {
  const response = await fetch("/cart", { method: "POST", body: JSON.stringify(line) });
  /** @type {{count: number}} */
  const cart = await response.json();
  document.querySelector("#cart")?.replaceChildren(`Cart (${cart.count})`);
  const size = line.size ? `, size ${line.size},` : "";
  document.querySelector("#status")?.replaceChildren(`${line.product}${size} is in your cart.`);
}

const buy = /** @type {HTMLFormElement} */ (document.querySelector("#buy"));
buy.addEventListener("submit", (event) => {
  event.preventDefault();
  const chosen = new FormData(buy);
  addToCart({ product: document.title, size: String(chosen.get("size")), quantity: Number(chosen.get("quantity")) });
});

for (const button of document.querySelectorAll("button")) {
  const product = button.dataset.product;
  if (product) button.addEventListener("click", () => addToCart({ product, quantity: 1 }));
}
