// The messages of api/view, as message.go writes them.

export interface Tab {
  id: string;
  url: string;
  title: string;
  current: boolean;
}

export interface Option {
  label: string;
  index: number;
  group?: string;
  selected?: boolean;
  disabled?: boolean;
}

export interface Question {
  id: number;
  kind: "alert" | "confirm" | "prompt" | "beforeunload" | "select" | "files" | "auth" | "permission";
  site: string;
  text: string;
  default?: string;
  multiple?: boolean;
  rejected?: boolean;
  options?: Option[];
}

export interface State {
  tabs: Tab[];
  loading: boolean;
  canBack: boolean;
  canForward: boolean;
  width?: number;
  height?: number;
  handoff?: string;
  question?: Question;
}

export interface Entry {
  seq: number;
  time: string;
  actor: { kind: string; name?: string };
  step: string;
  target?: string;
  value?: string;
  outcome: string;
  verdict?: string;
  error?: string;
  changes?: string;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Message {
  hello?: { session: string; writable: boolean; xpra: boolean };
  state?: State;
  journal?: Entry[];
  map?: string;
  flash?: Box & { step: string };
  cursor?: string;
  editing?: boolean;
  selection?: string;
  copied?: string;
  download?: { id: number; name: string };
  notice?: string;
  error?: { code: string; message: string };
}
