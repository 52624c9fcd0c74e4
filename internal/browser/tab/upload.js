// A file field outside the document, on which a file is tried before the page is given it.
Object.assign(document.createElementNS("http://www.w3.org/1999/xhtml", "input"), {
  type: "file",

  /**
   * The size of the field's file, or -1 if it cannot be read. A confined browser may learn a size and still be refused the content.
   * @this {HTMLInputElement}
   * @returns {Promise<number>}
   */
  async readableSize() {
    const file = this.files?.[0];
    if (!file) return -1;
    try {
      await (file.size > 0 ? file.slice(0, 1) : file).arrayBuffer();
      return file.size;
    } catch {
      return -1;
    }
  },
});
