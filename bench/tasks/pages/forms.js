/** Shows a line from the server on the shop's own page, also when it comes to a frame or a popup. */
function show(line) {
  const result = document.getElementById("result");
  if (result) result.textContent = line;
  else (window.opener ?? window.parent).postMessage(line, "*");
}

async function send(path, body) {
  show("Sending…");
  const answer = await fetch(path, { method: "POST", body });
  show(await answer.text());
  if (window.opener) window.close();
}

function sendForm(event) {
  if (event.target.method !== "post") return;
  event.preventDefault();
  send(event.target.action, new FormData(event.target));
}

addEventListener("submit", sendForm);
addEventListener("message", (event) => show(event.data));
