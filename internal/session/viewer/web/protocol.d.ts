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
  kind:
    | "alert"
    | "confirm"
    | "prompt"
    | "beforeunload"
    | "select"
    | "picker"
    | "files"
    | "auth"
    | "permission"
    | "resend"
    | "stuck";
  site: string;
  text: string;
  default?: string;
  multiple?: boolean;
  folder?: boolean;
  rejected?: boolean;
  picker?: { type: string; value: string; min: string; max: string; step: string };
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
  handoffId?: number;
  question?: Question;
  trouble?: Trouble;
  flaw?: Trouble;
  warning?: string;
}

export interface Trouble {
  title: string;
  text: string;
  action?: string;
  do?: string;
}

export interface Download {
  id: number;
  name: string;
  received: number;
  total: number;
  ended: boolean;
  failure?: string;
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
  downloads?: Download[];
  notice?: string;
  error?: { code: string; message: string };
}
