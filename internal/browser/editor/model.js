// Reads the text of code editors and terminals, which draw only some of it or draw it on a canvas.
// It runs in the page's own world, where their objects are, and leaves their text and selection alone.

/**
 * @typedef {{text: string, terminal?: boolean, line?: number, column?: number, selected?: string}} Model
 * @typedef {object} Adapter
 * @property {string} input Matches the element that takes the keys.
 * @property {(input: any) => any} [linked] Follows the link from the element to its editor, where there is one.
 * @property {Listener} [listener] Leads to the editor where no link does.
 * @property {(editor: any) => Model} read
 */

/**
 * A listener that belongs to the editor, and does nothing with an empty event.
 * @typedef {{on: string, type: string, editorOf: (owner: any) => any}} Listener
 */

/** @type {Adapter[]} */
const ADAPTERS = [
  {
    input: ".CodeMirror > div > textarea, .CodeMirror-code",
    linked: (input) => input.closest(".CodeMirror").CodeMirror,
    read(editor) {
      const { line, ch } = editor.getCursor();
      return { text: editor.getValue("\n"), line, column: ch, selected: editor.getSelection("\n") };
    },
  },
  {
    input: ".cm-content",
    linked: (input) => (input.cmView ?? input.cmTile)?.view,
    read({ state }) {
      const { head, from, to } = state.selection.main;
      const line = state.doc.lineAt(head);
      const selected = state.doc.sliceString(from, to);
      return { text: state.doc.toString(), line: line.number - 1, column: head - line.from, selected };
    },
  },
  {
    input: ".ace_text-input",
    linked: (input) => input.parentElement.env?.editor,
    read(editor) {
      const { row, column } = editor.getCursorPosition();
      return { text: editor.getValue(), line: row, column, selected: editor.getSelectedText() };
    },
  },
  {
    input: ".monaco-editor :is(.inputarea, .native-edit-context)",
    linked(input) {
      const editors = /** @type {any} */ (globalThis).monaco?.editor?.getEditors?.();
      return editors?.find((/** @type {any} */ editor) => editor.getDomNode() === input.closest(".monaco-editor"));
    },
    listener: {
      on: ".monaco-editor",
      type: "wheel",
      editorOf: (owner) => Object.values(owner).find((part) => part?.viewModel)?.viewModel,
    },
    read(editor) {
      const model = editor.getModel?.() ?? editor.model;
      const { lineNumber, column } = editor.getPosition();
      const selected = model.getValueInRange(editor.getSelection());
      return { text: model.getValue(), line: lineNumber - 1, column: column - 1, selected };
    },
  },
  {
    input: ".xterm-helper-textarea",
    listener: { on: ".xterm", type: "copy", editorOf: (owner) => (owner.buffer.lines ? owner : undefined) },
    read({ buffer: { lines, x } }) {
      let text = "";
      for (let row = 0; row < lines.length; row++) {
        const continues = row + 1 < lines.length && lines.get(row + 1).isWrapped;
        text += lines.get(row).translateToString(!continues) + (continues ? "" : "\n");
      }
      return { text: text.trimEnd(), terminal: true, column: x };
    },
  },
];

/** Holds, on an input, the editor that its listener led to, or null. */
const FOUND = Symbol.for("porthole.editor");
/** Holds, on the window and only while listeners are being called, the objects that they belong to. */
const OWNERS = Symbol.for("porthole.owners");

/** Any of the page's objects may throw, such as an editor that has been disposed of. @template T @param {() => T} read */
function attempt(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** @param {Element} input */
const adapterOf = (input) => ADAPTERS.find((adapter) => input.matches(adapter.input));

export const methods = {
  /** Gives each input's model: null if it has none, and the event's type if only its listener can lead to it. @param {any[]} inputs */
  read: (...inputs) =>
    inputs.map((input) => {
      const adapter = adapterOf(input);
      const editor = attempt(() => adapter?.linked?.(input)) ?? input[FOUND];
      if (editor === undefined && adapter?.listener) return { listensTo: adapter.listener.type };
      const model = editor && attempt(() => adapter?.read(editor));
      return typeof model?.text === "string" ? model : null;
    }),

  /** @param {Element} input */
  listening: (input) => input.closest(adapterOf(input)?.listener?.on ?? "*"),

  /** Calls listeners on which a breakpoint notes the owner, and keeps the editor. @param {Element} input @param {Function[]} listeners */
  link(input, ...listeners) {
    const known = adapterOf(input)?.listener;
    if (!known) return;
    const { type, editorOf } = known;
    /** @type {unknown[]} */
    const owners = [];
    Reflect.set(globalThis, OWNERS, owners);
    for (const listener of listeners) attempt(() => listener(new Event(type)));
    Reflect.deleteProperty(globalThis, OWNERS);
    const editor = owners.map((owner) => attempt(() => editorOf(owner))).find(Boolean);
    Object.defineProperty(input, FOUND, { value: editor ?? null });
  },
};
