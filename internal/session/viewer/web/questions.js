// What a browser draws outside the page, and so no frame shows: dialogs, lists, file choice, sign-in, permissions.
import { byId, make, toast } from "./dom.js";
import { deliver, routeTo } from "./link.js";
import { lastPress } from "./pointer.js";

/** @typedef {import("./protocol.js").Question} Question */

const dialog = /** @type {HTMLDialogElement} */ (byId("question"));
const list = /** @type {HTMLDialogElement} */ (byId("list"));
const margin = 8;
const typeAheadTime = 800;

/** @type {Record<string, string>} */
const permissions = {
  geolocation: "Know your location",
  notifications: "Show notifications",
  camera: "Use the camera of the machine that the browser runs on",
  microphone: "Use the microphone of the machine that the browser runs on",
  "clipboard-read": "Read the clipboard of the machine that the browser runs on",
};

let shown = 0;

/** @param {Question | undefined} question @param {boolean} writable */
export function showQuestion(question, writable) {
  if ((question?.id ?? 0) === shown) return;
  shown = question?.id ?? 0;
  dialog.close();
  list.close();
  if (!question) return;
  if (!writable) toast(`The page is waiting for an answer: ${question.text || question.kind}`);
  else if (question.kind === "select") showList(question);
  else showDialog(question);
}

/** @param {Question} question @param {object} more */
function answer(question, more) {
  deliver("answer", { question: question.id, ...more }, (state) => state.question?.id === question.id);
  dialog.close();
  list.close();
}

/** @param {string} label @param {Partial<HTMLInputElement>} properties */
function field(label, properties) {
  const input = document.createElement("input");
  Object.assign(input, { autocomplete: "off", autocapitalize: "off" }, properties);
  return { input, row: make("label", {}, label, input) };
}

/**
 * @typedef {object} Form
 * @property {string} title
 * @property {string} [text]
 * @property {HTMLElement[]} [rows]
 * @property {string} [yes]
 * @property {string} [no] is empty where there is nothing to refuse
 * @property {boolean} [risky] keeps a key that was meant for the page from saying yes
 * @property {() => object | Promise<object | undefined>} [read] gives what to answer, or nothing if that is done
 */

/** @param {Question} question @returns {Form} */
function formOf(question) {
  const site = question.site || "The page";
  switch (question.kind) {
    case "alert":
      return { title: `${site} says`, no: "" };
    case "prompt": {
      const { input, row } = field("Your answer", { value: question.default ?? "" });
      return { title: `${site} asks`, rows: [row], read: () => ({ text: input.value }) };
    }
    case "beforeunload":
      return { title: `Leave ${site}?`, yes: "Leave", no: "Stay", risky: true };
    case "resend": {
      const text =
        "This page is the answer to a form. Reloading it repeats what that did, such as an order or a payment.";
      return { title: `Send the form to ${site} again?`, text, yes: "Send again", risky: true };
    }
    case "stuck": {
      const text = "If you close it, what was typed into it may be lost.";
      return { title: "This page does not respond", text, yes: "Close it", no: "Wait", risky: true };
    }
    case "picker": {
      const { input, row } = field(question.text.match(/^"(.+?)"?$/)?.[1] ?? "Your choice", { ...question.picker });
      return { title: `${site} asks`, text: "", rows: [row], read: () => ({ text: input.value }) };
    }
    case "auth": {
      const [user, password] = [field("User name", {}), field("Password", { type: "password" })];
      const text = question.rejected ? "That user name and password were not accepted." : question.text;
      const read = () => ({ user: user.input.value, password: password.input.value });
      return { title: `Sign in to ${site}`, text, rows: [user.row, password.row], yes: "Sign in", read };
    }
    case "files": {
      const { multiple, folder } = question;
      const { input, row } = field("From this device", {
        type: "file",
        multiple,
        webkitdirectory: folder,
        required: true,
      });
      const title = `${site} asks for ${folder ? "a folder" : multiple ? "files" : "a file"}`;
      return { title, rows: [row], yes: "Upload", read: () => upload(question, [...(input.files ?? [])]) };
    }
    case "permission": {
      const read = question.text === "geolocation" ? ownPosition : undefined;
      return {
        title: `${site} wants to`,
        text: permissions[question.text],
        yes: "Allow",
        no: "Block",
        read,
        risky: true,
      };
    }
    default:
      return { title: `${site} asks` };
  }
}

/** @param {Question} question */
function showDialog(question) {
  const { title, text = question.text, rows = [], yes = "OK", no = "Cancel", read, risky } = formOf(question);
  const refuse = () => answer(question, { accept: false });
  const accept = make("button", { className: "primary" }, yes);
  const buttons = make(
    "div",
    { className: "buttons" },
    accept,
    no && make("button", { type: "button", onclick: refuse }, no),
  );
  const heading = make("h2", { id: "question-title" }, title);
  const form = make("form", {}, heading, make("p", { id: "question-text", dir: "auto" }, text), ...rows, buttons);
  form.onsubmit = async (event) => {
    event.preventDefault();
    accept.disabled = true;
    const given = read ? await read() : {};
    accept.disabled = false;
    if (given) answer(question, { accept: true, ...given });
  };
  dialog.oncancel = refuse;
  dialog.replaceChildren(form);
  dialog.showModal();
  form.querySelector("input")?.select();
  if (risky) Object.assign(heading, { tabIndex: -1 }).focus();
}

/** @param {Question} question @param {File[]} files */
async function upload(question, files) {
  const body = new FormData();
  for (const file of files) body.append(encodeURIComponent(file.webkitRelativePath || file.name), file);
  try {
    const response = await fetch(routeTo(`api/view/upload/${question.id}`), { method: "POST", body });
    if (!response.ok) throw new Error((await response.json()).error.message);
  } catch (error) {
    toast(`The upload failed: ${/** @type {Error} */ (error).message}`);
  }
  return undefined;
}

/** The person's own browser asks them in turn. If they refuse, the page gets no position. @returns {Promise<object>} */
function ownPosition() {
  return new Promise((resolve) => {
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude, accuracy } }) => resolve({ position: { latitude, longitude, accuracy } }),
      () => resolve({}),
    );
  });
}

/** @param {Question} question */
function showList(question) {
  const box = make("div", { role: "listbox", ariaLabel: question.text });
  let holder = box;
  for (const option of question.options ?? []) {
    if (!option.group) holder = box;
    else if (holder === box || holder.ariaLabel !== option.group) {
      const heading = make("h3", { role: "presentation" }, option.group);
      holder = box.appendChild(make("div", { role: "group", ariaLabel: option.group }, heading));
    }
    const ariaSelected = String(Boolean(option.selected));
    const line = make(
      "button",
      { role: "option", ariaSelected, disabled: option.disabled, autofocus: option.selected },
      option.label,
    );
    line.onclick = () => answer(question, { accept: true, index: option.index });
    holder.append(line);
  }
  list.oncancel = () => answer(question, { accept: false });
  list.onpointerdown = (event) => {
    const { left, right, top, bottom } = list.getBoundingClientRect();
    const inside = left <= event.clientX && event.clientX <= right && top <= event.clientY && event.clientY <= bottom;
    if (!inside) answer(question, { accept: false });
  };
  list.replaceChildren(box);
  list.showModal();
  const fit = (/** @type {number} */ at, /** @type {number} */ room) =>
    `${Math.max(margin, Math.min(at, room - margin))}px`;
  list.style.left = fit(lastPress.clientX - 3 * margin, innerWidth - list.offsetWidth);
  list.style.top = fit(lastPress.clientY + 2 * margin, innerHeight - list.offsetHeight);
}

let typed = { text: "", at: 0 };

list.onkeydown = (event) => {
  const lines = [...list.querySelectorAll("button")].filter((line) => !line.disabled);
  const at = lines.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  let next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: lines.length - 1 }[event.key];
  if (event.key.length === 1 && event.key !== " ") {
    const before = event.timeStamp - typed.at < typeAheadTime ? typed.text : "";
    typed = { text: before + event.key.toLowerCase(), at: event.timeStamp };
    next = lines.findIndex((line) => line.textContent.toLowerCase().startsWith(typed.text));
  }
  if (next === undefined) return;
  event.preventDefault();
  lines[next]?.focus();
};
