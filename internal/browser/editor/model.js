// Reads the text of code editors and terminals, which draw only some of it or draw it on a canvas.
// It runs in the page's own world, where their objects are, and changes nothing in them.

/**
 * @typedef {{text: string, terminal?: boolean, line?: number, column?: number, selected?: string}} Model
 * @typedef {object} Adapter
 * @property {string} input Matches the element that takes the keys.
 * @property {(input: any) => any} [linked] Follows the link from the element to its editor, where there is one.
 * @property {string} [method] A method that tells such an editor from other objects.
 * @property {(editor: any, input: Element) => boolean} [owns]
 * @property {(editor: any) => Model} read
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
    method: "getCursorPositionScreen",
    owns: (editor, input) => editor.container === input.parentElement,
    read(editor) {
      const { row, column } = editor.getCursorPosition();
      return { text: editor.getValue(), line: row, column, selected: editor.getSelectedText() };
    },
  },
  {
    input: ".monaco-editor :is(.inputarea, .native-edit-context)",
    linked(input) {
      const editors = /** @type {any} */ (globalThis).monaco?.editor?.getEditors?.();
      return editors?.find((/** @type {any} */ editor) => this.owns?.(editor, input));
    },
    method: "getScrolledVisiblePosition",
    owns: (editor, input) => editor.getDomNode() === input.closest(".monaco-editor"),
    read(editor) {
      const { lineNumber, column } = editor.getPosition();
      const selected = editor.getModel().getValueInRange(editor.getSelection());
      return { text: editor.getValue(), line: lineNumber - 1, column: column - 1, selected };
    },
  },
  {
    input: ".xterm-helper-textarea",
    method: "loadAddon",
    owns: (terminal, input) => terminal.textarea === input,
    read({ buffer: { active } }) {
      let text = "";
      for (let row = 0; row < active.length; row++) {
        const continues = active.getLine(row + 1)?.isWrapped;
        text += active.getLine(row).translateToString(!continues) + (continues ? "" : "\n");
      }
      return { text: text.trimEnd(), terminal: true, column: active.cursorX };
    },
  },
];

/** Holds, on an input, the editor that a search found for it, or null. */
const FOUND = Symbol.for("porthole.editor");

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
  /** Gives each input's model: null if it has none, and {unlinked} if only a search can tell. @param {any[]} inputs */
  read: (...inputs) =>
    inputs.map((input) => {
      const adapter = adapterOf(input);
      const editor = attempt(() => adapter?.linked?.(input)) ?? input[FOUND];
      if (editor === undefined && adapter?.method) return { unlinked: true };
      const model = editor && attempt(() => adapter?.read(editor));
      return typeof model?.text === "string" ? model : null;
    }),

  /** Looks for the inputs' editors among all objects of the page. @param {any[]} objects @param {Element[]} inputs */
  search(objects, ...inputs) {
    for (const { input: selector, method, owns } of ADAPTERS) {
      const unlinked = inputs.filter((input) => input.matches(selector) && !(FOUND in input));
      if (!method || unlinked.length === 0) continue;
      const editors = objects.filter((object) => attempt(() => method in object));
      for (const input of unlinked) {
        const editor = editors.find((one) => attempt(() => owns?.(one, input)));
        Object.defineProperty(input, FOUND, { value: editor ?? null });
      }
    }
  },
};
