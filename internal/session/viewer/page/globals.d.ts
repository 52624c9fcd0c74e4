declare function portholeReport(payload: string): void;
declare var porthole: {
  reply(id: number, index: number): void;
  field(id: number): Element | undefined;
  paste(text: string): boolean;
};
