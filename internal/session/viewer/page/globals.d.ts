declare function portholeReport(payload: string): void;
declare var porthole: {
  listen(): void;
  reply(id: number, answer: number | string): void;
  element(number: number): Element | undefined;
  enter(root: ShadowRoot): void;
  paste(text: string): boolean;
  takesKeys(): boolean;
  keysFor(text: string): string | null;
  advance(): Promise<boolean>;
  showFocus(): void;
};
