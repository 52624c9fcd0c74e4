// Written from porthole's registry by `make docs`. Change the code, not this file.
// Times are text, as RFC 3339 has them, and bytes are base64.

export interface Abortable {
  /** Stops the call, which then fails with the code canceled. */
  signal?: AbortSignal;
}

export interface Options extends Abortable {
  /** Use the session with this id, which porthole new started */
  session?: string;
  /** The agent's name in the journal (default: its MCP client's) */
  user?: string;
  /** The browser to run: chromium, chrome, msedge, a channel such as chrome-beta, firefox (for read), or a path */
  browser?: string;
  /**
   * Attach to a running browser, and leave it running: auto for your own Chrome or Edge, or a debugging port or address
   */
  cdp?: string;
  /** Let DevTools or Playwright attach to our browser on this loopback port, which has no password */
  cdp_port?: number;
  /** Show the browser's window */
  headed?: boolean;
  /** Run the browser without its sandbox, where that cannot start */
  no_sandbox?: boolean;
  /** Keep logins (cookies, local storage and IndexedDB) under this name, from one run to the next */
  profile?: string;
  /** Start with the logins in this Playwright storage-state file */
  storage_state?: string;
  /** Keep this Playwright storage-state file up to date with the browser's logins */
  save_storage_state?: string;
  /** Allow loopback and private addresses (never link-local ones) */
  allow_local?: boolean;
  /** Allow this HOST[:PORT], or range of addresses, although it is local; may be repeated */
  allow_host?: string[];
  /** Refuse every host but those that match, such as *.example.com; may be repeated */
  only_host?: string[];
  /** Send requests through this http, https or socks5 proxy (default: the usual variables) */
  proxy?: string;
  /** Where robots.txt holds; by default not for a browser at your own hosts and accounts */
  robots?: "default" | "always";
  /** Open URLs whatever robots.txt says */
  ignore_robots?: boolean;
  /** Trust the certificate in this file, and those that it has issued; may be repeated */
  trust_cert?: string[];
  /** Accept any certificate from this HOST[:PORT] alone; may be repeated */
  insecure_host?: string[];
  /** Send 'ORIGIN Name: value' to that origin alone, and mask the value; may be repeated */
  header?: string[];
  /** The page's size, as WIDTHxHEIGHT */
  viewport?: string;
  /** A phone or tablet to pose as */
  device?: string;
  /** The browser's language and region, such as de-DE */
  locale?: string;
  /** The browser's time zone, such as Europe/Berlin */
  time_zone?: string;
  /** The answer to cookie banners, reject by default; leave also leaves pop-ups */
  consent?: "reject" | "accept" | "leave";
  /** A file of named values that a step may type as {{NAME}}, each bound to its origins */
  secrets?: string;
  /** An OpenAI-compatible API that may propose a selector when a css target breaks */
  heal_url?: string;
  /** The model to ask there */
  heal_model?: string;
  /** That API's key; prefer the variable PORTHOLE_HEAL_KEY */
  heal_key?: string;
  /** Search through the SearXNG instance at this address */
  searxng_url?: string;
  /** Search through Brave's API with this key; prefer the variable PORTHOLE_BRAVE_KEY */
  brave_key?: string;
  /** Another address for Brave's web search API */
  brave_api_url?: string;
  /** Another address for Brave's result page */
  brave_url?: string;
  /** Another address for DuckDuckGo's result page */
  duckduckgo_url?: string;
  /** The time that one operation may take (default 30s) */
  timeout?: number;
  /** The largest document, after decompression (default 32 MiB) */
  max_bytes?: number;
  /** The most nodes in a page (default 500000) */
  max_nodes?: number;
  /** The most cells in a page's tables after spans are expanded (default 2000000) */
  max_cells?: number;
  /** The most JSON responses kept for inspect (default 40) */
  max_json_responses?: number;
  /** The largest JSON response kept for inspect (default 512 KiB) */
  max_json_bytes?: number;
  /** How much of a robots.txt is read (default 500 KiB) */
  max_robots_bytes?: number;
  /** The time that reading robots.txt may take (default 10s) */
  robots_timeout?: number;
  /** Start the named session unless it runs already, as porthole new does */
  create?: boolean;
  /** The port of the viewer and the API (default: a free one) */
  port?: number;
  /** The address to bind that port to (default 127.0.0.1) */
  host?: string;
  /** The address that links begin with, for a reverse proxy */
  public_url?: string;
  /** Where the viewer's pixels come from */
  transport?: "screencast" | "xpra";
  /** Let callers on that port run JavaScript in pages */
  allow_eval?: boolean;
  /** The folder for downloads, and the only one that callers on that port may use (default: one of porthole's own) */
  files?: string;
  /** The address of a porthole serve to use, in place of a browser on this machine */
  server?: string;
  /** That server's key */
  key?: string;
}

export interface Step {
  /** What to do */
  do:
    | "goto"
    | "click"
    | "double_click"
    | "right_click"
    | "hover"
    | "check"
    | "uncheck"
    | "type"
    | "select_text"
    | "select"
    | "unselect"
    | "press"
    | "scroll"
    | "drag"
    | "upload"
    | "dialog"
    | "wait"
    | "expect"
    | "emulate"
    | "back"
    | "forward"
    | "reload"
    | "pdf"
    | "eval";
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The URL, text, option, key, direction, path, answer or script */
  value?: string;
  /** Add to the end of the text */
  append?: boolean;
  /** Several options or paths */
  values?: string[];
  /** Where a drag ends: @ref, visible text or x,y */
  to?: string;
  /** Where to drop: before, after or into */
  position?: string;
  /** The answer to a prompt, or the passage around a phrase to select */
  text?: string;
  /** A part of the address to wait for */
  url?: string;
  /** Wait for it to go */
  gone?: boolean;
  /** How many elements must match */
  count?: number;
  /**
   * What the element must be: visible, hidden, enabled, disabled, checked, unchecked, selected, expanded or collapsed
   */
  state?: string;
  /** The page must have had no error and no failed request */
  no_errors?: boolean;
  /** How many seconds to wait (10) */
  timeout?: number;
}

export interface MapRequest extends Abortable {
  /** The page to open, or the address of a page given as a file or as HTML */
  url?: string;
  /** The page's markup, which is read without a browser */
  html?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** Fetch the URL over plain HTTP, without a browser */
  no_render?: boolean;
  /** The most tokens that the map may cost (default 3000) */
  budget?: number;
  /** The part to give, when the page does not fit in one */
  part?: number;
  /** Give only what changed since the last map */
  diff?: boolean;
  /** The map's form */
  format?: "text" | "xml" | "sections" | "packet";
  /** Give only one section: a heading, an #id, a tab's name, a region such as nav, or screen */
  section?: string;
  /** Give only what a CSS selector matches */
  css?: string;
  /** Give only the headings, each with its size in tokens */
  outline?: boolean;
  /** A saved page or a PDF, which is read without a browser */
  file?: string;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface FindRequest extends Abortable {
  /** Free words and clauses, all of which must hold */
  query: string;
  /** The page to open, or the address of a page given as a file or as HTML */
  url?: string;
  /** The page's markup, which is read without a browser */
  html?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** Fetch the URL over plain HTTP, without a browser */
  no_render?: boolean;
  /** The most tokens that the answer may cost (default 1500) */
  budget?: number;
  /** The part to give, when the matches do not fit in one */
  part?: number;
  /** The answer's form */
  format?: "text" | "terse" | "xml";
  /** A saved page or a PDF, which is read without a browser */
  file?: string;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface ReadRequest extends Abortable {
  /** The page to open, or the address of a page given as a file or as HTML */
  url?: string;
  /** The page's markup, which is read without a browser */
  html?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** Fetch the URL over plain HTTP, without a browser */
  no_render?: boolean;
  /** The main content as markdown (default) or text, or the whole page as html or clean-html */
  format?: "markdown" | "text" | "html" | "clean-html";
  /** Cut the content into parts of at most this many tokens */
  budget?: number;
  /** The part to give (of 3000 tokens, unless there is a budget) */
  part?: number;
  /** Give only one section: a heading, an #id, a tab's name, a region such as nav, or screen */
  section?: string;
  /** Give only what a CSS selector matches */
  css?: string;
  /** Give only the headings, each with its size in tokens */
  outline?: boolean;
  /** At a login wall, have a person sign in, and keep the login for next time */
  login?: boolean;
  /** The seconds that the person has to sign in (default 60) */
  auth_timeout?: number;
  /** Put the content inside the boundary for untrusted text, as MCP always does */
  for_model?: boolean;
  /** A saved page or a PDF, which is read without a browser */
  file?: string;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface ExtractRequest extends Abortable {
  /** What to extract */
  kind: "tables" | "forms" | "lists" | "items" | "metadata" | "product" | "all";
  /** The page to open, or the address of a page given as a file or as HTML */
  url?: string;
  /** The page's markup, which is read without a browser */
  html?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** Fetch the URL over plain HTTP, without a browser */
  no_render?: boolean;
  /** Give one table, or the items, as CSV or as records with typed values */
  format?: "csv" | "records";
  /** Give only this table, form or list, counted from 0 */
  index?: number;
  /** The most rows, items or entries of each table or list; 0 means all */
  max_rows?: number;
  /** Skip this many rows, items or entries */
  offset?: number;
  /** Scroll a virtual grid or an endless feed to collect what it has not drawn */
  scroll?: boolean;
  /** Cut the result to about this many tokens */
  budget?: number;
  /** Give only one section: a heading, an #id, a tab's name, a region such as nav, or screen */
  section?: string;
  /** Give only what a CSS selector matches */
  css?: string;
  /** Follow the next-page or load-more control, and join up to this many pages of a table or of items */
  pages?: number;
  /** A saved page or a PDF, which is read without a browser */
  file?: string;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface HandoffRequest extends Abortable {
  /** What the person should do; leave it out to wait for them */
  reason?: string;
  /** Withdraw the hand-off that is under way, and end its link */
  cancel?: boolean;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface InspectRequest extends Abortable {
  /** The page to open, or the address of a page given as a file or as HTML */
  url?: string;
  /** The page's markup, which is read without a browser */
  html?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** Fetch the URL over plain HTTP, without a browser */
  no_render?: boolean;
  /** What to look for (default price) */
  field?: "price" | "availability";
  /** The most observations to report (default 200) */
  max_observations?: number;
  /** The most tokens that the report's text may cost (default: no limit, and 3000 over MCP) */
  budget?: number;
  /** A saved page or a PDF, which is read without a browser */
  file?: string;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface ActRequest extends Abortable {
  /** The steps, as a JSON list */
  steps: Step[];
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface TabsRequest extends Abortable {
  /** What to do; list by default */
  action?: "list" | "open" | "switch" | "close";
  /** The page to open; without one the tab is empty */
  url?: string;
  /** The tab to switch to or to close; close takes the current one by default */
  tab?: string;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface ScreenshotRequest extends Abortable {
  /** The page to open, or the address of a page given as a file or as HTML */
  url?: string;
  /** The page's markup, which is read without a browser */
  html?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** Fetch the URL over plain HTTP, without a browser */
  no_render?: boolean;
  /** Take the whole page, not only what is on screen */
  full_page?: boolean;
  /** Take only this control, after scrolling to it */
  ref?: number;
  /** Draw each control's ref on the image */
  annotate?: boolean;
  /** The most pixels in width and in height (default 8000) */
  max_side?: number;
  /** The part to take, when the page is too long for one image */
  part?: number;
  /** The image's format; by default that of the file's name, else png */
  format?: "png" | "jpeg";
  /** A saved page or a PDF, which is read without a browser */
  file?: string;
  /** The file to write */
  output?: string;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface BatchRequest extends Abortable {
  /** The operation, map by default */
  op?: "map" | "read" | "extract" | "inspect";
  /** The pages, at most 20 */
  urls?: string[];
  /** What extract gives, all by default */
  kind?: string;
  /** What inspect looks for: price (default) or availability */
  field?: string;
  /** The format of map, read or extract */
  format?: string;
  /** The most rows, items or entries of each table or list that extract gives */
  max_rows?: number;
  /** The most tokens for each page; over MCP and HTTP, for all together (default 6000) */
  budget?: number;
  /** Put what read gives inside the boundary for untrusted text, as MCP always does */
  for_model?: boolean;
  /** When to use a browser; auto, the default, does for script shells only */
  render?: "auto" | "always" | "never";
  /** Let the browser load images, fonts, audio and video */
  media?: boolean;
  /** The most sources at once (default 16 or twice the cores, and 256 with a queue) */
  concurrency?: number;
  /** The most pages of one host at once (default 2, and 4 over MCP and HTTP) */
  per_host?: number;
  /** How often a passing fault is tried again (default 2) */
  retries?: number;
  /** URLs, files and folders of pages */
  sources?: string[];
  /** A file that lists the sources, one on each line */
  from?: string;
  /** Add the lines to this file, and skip the sources that it already has */
  output?: string;
  /** Read again the sources that failed in the output file, and replace their lines */
  retry_failed?: boolean;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface SearchRequest extends Abortable {
  /** What to search for */
  query: string;
  /** The most results, up to 20 (default 10) */
  max_results?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface PageToolsRequest extends Abortable {
  /** The tool to call; without it the tools are listed */
  name?: string;
  /** The tool's arguments, as a JSON object */
  arguments?: unknown;
  /** A page to open first, unless the tab shows it already */
  url?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface LogRequest extends Abortable {
  /** The log to show; actions by default */
  kind?: "actions" | "console" | "network";
  /** Only the lines that hold this text, in any case */
  filter?: string;
  /** Only failed steps, errors and warnings, or failed requests */
  errors?: boolean;
  /** With network: the bodies of the requests and responses, with credentials masked */
  bodies?: boolean;
  /** Only this tab (default: all for actions, else the current one) */
  tab?: string;
  /** Only the lines before the one with this number */
  before?: number;
  /** The most lines; the newest are kept */
  limit?: number;
  /** The most tokens that the text may cost; the newest lines are kept */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface FlowRequest extends Abortable {
  /** What to do */
  action: "save" | "run" | "list" | "show" | "rm" | "export";
  /** The flow's name, or its YAML file */
  name?: string;
  /** save: make this value a parameter, as NAME=VALUE; may be repeated */
  param?: string[] | Record<string, string | number>;
  /** run: give a parameter its value, as NAME=VALUE; may be repeated */
  set?: string[] | Record<string, string | number>;
  /** save: the steps after this line of the log (default: since the last save or run began) */
  since?: number;
  /** run: go on from this step, in the page as it is */
  from?: number;
  /** run: once for each row of this CSV file, whose columns are the parameters */
  rows?: string;
  /** The file for a line of each row, by which the same command goes on after a kill; or for the export */
  output?: string;
  /** Run again the rows that the output has as failed, as unknown, or as either */
  retry?: "failed" | "unknown" | "all";
  /** run: write a JUnit report to this file */
  junit?: string;
  /** export: the kind of test */
  format?: "playwright";
  /** The flow's text, to save, run or export in place of the steps or the stored file */
  yaml?: string;
  /** The tab to run in instead of the current one, or the one whose steps are saved */
  tab?: string;
  /** The most tokens for the flow's result, or for the page at which it stopped */
  budget?: number;
  /** Put the flow's result inside the boundary for untrusted text, as MCP always does */
  for_model?: boolean;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface GotoRequest extends Abortable {
  /** The URL, text, option, key, direction, path, answer or script */
  value?: string;
  /** A part of the address to wait for */
  url?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface ClickRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface DoubleClickRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface RightClickRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface HoverRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface CheckRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface UncheckRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface TypeRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The URL, text, option, key, direction, path, answer or script */
  value?: string;
  /** Add to the end of the text */
  append?: boolean;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface SelectTextRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The URL, text, option, key, direction, path, answer or script */
  value?: string;
  /** The answer to a prompt, or the passage around a phrase to select */
  text?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface SelectRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The URL, text, option, key, direction, path, answer or script */
  value?: string;
  /** Several options or paths */
  values?: string[];
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface UnselectRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The URL, text, option, key, direction, path, answer or script */
  value?: string;
  /** Several options or paths */
  values?: string[];
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface PressRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The URL, text, option, key, direction, path, answer or script */
  value?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface ScrollRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The URL, text, option, key, direction, path, answer or script */
  value?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface DragRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** Where a drag ends: @ref, visible text or x,y */
  to?: string;
  /** Where to drop: before, after or into */
  position?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface UploadRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The URL, text, option, key, direction, path, answer or script */
  value?: string;
  /** Several options or paths */
  values?: string[];
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface DialogRequest extends Abortable {
  /** The URL, text, option, key, direction, path, answer or script */
  value?: string;
  /** The answer to a prompt, or the passage around a phrase to select */
  text?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface WaitRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The URL, text, option, key, direction, path, answer or script */
  value?: string;
  /** A part of the address to wait for */
  url?: string;
  /** Wait for it to go */
  gone?: boolean;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds to wait */
  timeout?: number;
}

export interface ExpectRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The URL, text, option, key, direction, path, answer or script */
  value?: string;
  /** A part of the address to wait for */
  url?: string;
  /** Wait for it to go */
  gone?: boolean;
  /** How many elements must match */
  count?: number;
  /**
   * What the element must be: visible, hidden, enabled, disabled, checked, unchecked, selected, expanded or collapsed
   */
  state?: string;
  /** The page must have had no error and no failed request */
  no_errors?: boolean;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds to wait */
  timeout?: number;
}

export interface EmulateRequest extends Abortable {
  /** The URL, text, option, key, direction, path, answer or script */
  value?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface BackRequest extends Abortable {
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface ForwardRequest extends Abortable {
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface ReloadRequest extends Abortable {
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface PdfRequest extends Abortable {
  /** The URL, text, option, key, direction, path, answer or script */
  value?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface EvalRequest extends Abortable {
  /** The element's number in the map */
  ref?: number;
  /** The element's visible text or label */
  target?: string;
  /** A CSS selector for the element */
  css?: string;
  /** Pixels from the left of the viewport */
  x?: number;
  /** Pixels from the top of the viewport */
  y?: number;
  /** Text of the row, card or group that holds the element */
  within?: string;
  /** The URL, text, option, key, direction, path, answer or script */
  value?: string;
  /** The tab to use instead of the current one */
  tab?: string;
  /** The most tokens that the answer may cost (default 3000) */
  budget?: number;
  /** The seconds that the call may take (default 30) */
  timeout?: number;
}

export interface ShareRequest extends Abortable {
  /** Let the link's holder drive the browser */
  writable?: boolean;
  /** The seconds that the link lasts (default 3600) */
  ttl?: number;
}

export interface Candidate {
  ref: number;
  role: string;
  name: string;
  context?: string;
}

export interface ErrorDetails {
  reason?: string;
  url?: string;
  status?: number;
  limit?: string;
  value?: string;
  retry_after_seconds?: number;
  candidates?: Candidate[];
}

export interface Failure {
  code: string;
  message: string;
  hint: string;
  retryable: boolean;
  details: ErrorDetails;
  kind?: string;
  detail?: string;
}

export interface Barrier {
  kind: string;
  provider?: string;
  hint: string;
}

export interface Fact {
  name: string;
  value: string;
}

export interface Image {
  url: string;
  alt?: string;
}

export interface Action {
  ref: number;
  role: string;
  name: string;
  group: string;
  value: string;
  shown: boolean;
  href?: string;
  states?: string[];
}

export interface MapResult {
  url: string;
  status: number;
  title: string;
  type: string;
  barrier: Barrier | null;
  info: Fact[];
  images: Image[];
  text: string;
  tokens: number;
  part: number;
  parts: number;
  actions: Action[];
  notes: string[];
  packet?: unknown;
}

export interface Match {
  text: string;
  columns?: string;
  actions: Action[];
}

export interface Element {
  id: string;
  type: string;
  label?: string;
  href?: string;
  placeholder?: string;
  group: string;
  value?: string;
  state?: string;
}

export interface FindResult {
  query: string;
  count: number;
  total: number;
  approximate?: boolean;
  matches: Match[];
  text: string;
  tokens: number;
  part: number;
  parts: number;
  elements?: Element[];
}

export interface ReadResult {
  url: string;
  title: string;
  type?: string;
  format: string;
  content: string;
  part: number;
  parts: number;
  section?: string;
  notes?: string[];
}

export interface Table {
  index: number;
  caption?: string;
  columns: string[];
  types: string[];
  units?: string[];
  rows: string[][];
  total_rows: number;
  column_count: number;
  footer_rows?: number;
  rows_returned?: number;
  rows_truncated?: boolean;
}

export interface FormOption {
  value: string;
  label: string;
  selected?: boolean;
  disabled?: boolean;
}

export interface FormField {
  ref?: number;
  tag: string;
  type: string;
  label: string;
  group?: string;
  description?: string;
  name?: string;
  placeholder?: string;
  value?: string;
  checked?: boolean;
  filled?: boolean;
  required?: boolean;
  disabled?: boolean;
  readonly?: boolean;
  invalid?: boolean;
  pattern?: string;
  minlength?: number;
  maxlength?: number;
  min?: string;
  max?: string;
  step?: string;
  accept?: string;
  autocomplete?: string;
  multiple?: boolean;
  options?: FormOption[];
}

export interface Control {
  ref: number;
  name: string;
  url?: string;
}

export interface Form {
  index: number;
  name?: string;
  action: string;
  method: string;
  field_count: number;
  fields: FormField[];
  buttons?: Control[];
}

export interface List {
  index: number;
  type: string;
  label?: string;
  region?: string;
  items: string[];
  total: number;
}

export interface Money {
  amount: string;
  currency: string | null;
}

export interface Item {
  title: string;
  url?: string;
  price?: Money;
  list_price?: Money;
  image?: string;
  snippet?: string;
  sponsored?: boolean;
  ref?: number;
}

export interface MetadataLink {
  name?: string;
  url?: string;
}

export interface MetadataEntity {
  type: string;
  source: string;
  properties: Record<string, string>;
}

export interface MetadataQuestion {
  question: string;
  answer: string;
}

export interface Metadata {
  title?: string;
  author?: string;
  date?: string;
  modified?: string;
  language?: string;
  description?: string;
  canonical_url?: string;
  site_name?: string;
  images?: string[];
  breadcrumbs?: MetadataLink[];
  entities?: MetadataEntity[];
  faq?: MetadataQuestion[];
  item_list?: MetadataLink[];
  open_graph?: Record<string, string>;
  sources?: Record<string, string>;
}

export interface ProductSource {
  channel: string;
  raw: string;
  selector?: string;
  attribute?: string;
  script?: string;
  offset?: number;
  pointer?: string;
  request?: string;
  content_type?: string;
}

export interface OtherPrice {
  kind: string;
  amount: string;
  currency: string | null;
  source: ProductSource;
}

export interface ProductOptionValue {
  label: string;
  available: boolean;
  selected: boolean;
  ref?: number;
}

export interface ProductOption {
  name: string;
  kind: string;
  ref?: number;
  values: ProductOptionValue[];
}

export interface ProductConflict {
  field: string;
  value: string;
  source: ProductSource;
}

export interface Product {
  name: string | null;
  brand: string | null;
  sku: string | null;
  gtin: string | null;
  price: Money | null;
  list_price: Money | null;
  other_prices?: OtherPrice[];
  availability: string | null;
  rating: number | null;
  best_rating?: number;
  review_count: number | null;
  options: ProductOption[];
  images: string[];
  sources: Record<string, ProductSource[]>;
  conflicts?: ProductConflict[];
  notes?: string[];
}

export interface ExtractResult {
  tables?: Table[];
  forms?: Form[];
  lists?: List[];
  items?: Item[];
  total_items?: number;
  next_page?: Control;
  load_more?: Control;
  metadata?: Metadata;
  product?: Product;
  csv?: string;
  records?: unknown[];
  notes?: string[];
}

export interface HandoffResult {
  status: string;
  reason: string;
  url?: string;
  expires_at?: string;
  hint?: string;
  page_url?: string;
  changes?: string;
}

export interface ObservedValue {
  kind: string;
  amount?: string;
  currency?: string | null;
  state?: string;
}

export interface Provenance {
  selector?: string;
  attribute?: string;
  script?: string;
  offset?: number;
  pointer?: string;
  request?: string;
  content_type?: string;
}

export interface Subject {
  scope: string;
  key: string;
  reason: string;
}

export interface Observation {
  id: string;
  channel: string;
  normalized_value: ObservedValue | null;
  raw: string;
  provenance: Provenance;
  subject: Subject;
  status: string;
  note: string;
}

export interface Acquisition {
  http_status: number | null;
  http_bytes: number;
  http_seconds: number;
  http_challenge: string;
  render_status: string;
  render_detail: string;
  render_seconds: number;
  json_responses: number;
  responses_truncated: boolean;
}

export interface InspectResult {
  schema_version: number;
  target: string;
  field: string;
  observations: Observation[];
  acquisition: Acquisition;
  warnings: string[];
}

export interface Write {
  method: string;
  url: string;
  status: number;
}

export interface ScrollPosition {
  moved: number;
  position: number;
  size: number;
  viewport: number;
  page: boolean;
}

export interface StepResult {
  ok: boolean;
  outcome: string;
  error?: Failure;
  do: string;
  delivered: boolean;
  sent: Write[];
  ref?: number;
  element?: string;
  healed?: boolean;
  note?: string;
  result?: unknown;
  scroll?: ScrollPosition;
  path?: string;
}

export interface ActEvent {
  kind: string;
  text: string;
  url?: string;
  status?: number;
  path?: string;
  tab?: string;
  earlier?: boolean;
}

export interface ActResult {
  ok: boolean;
  url: string;
  tab: string;
  steps: StepResult[];
  changes: string;
  navigated?: boolean;
  events: ActEvent[];
  text: string;
}

export interface Tab {
  id: string;
  url: string;
  title: string;
  current: boolean;
  opener?: string;
  reason: string;
  opened_by: string;
}

export interface TabsResult {
  tabs: Tab[];
  notes?: string[];
}

export interface ScreenshotResult {
  url: string;
  data?: string;
  path?: string;
  media_type: string;
  width: number;
  height: number;
  x: number;
  y: number;
  scale: number;
  part: number;
  parts: number;
  refs?: number[];
  notes?: string[];
}

export interface BatchLine {
  v: number;
  op: string;
  settings?: string;
  source: string;
  ok: boolean;
  via?: string;
  status?: number;
  tries?: number;
  crawl_delay?: number;
  retry_after?: number;
  result?: unknown;
  error?: Failure;
}

export interface BatchSummary {
  total: number;
  ok: number;
  failed: number;
  resumed?: number;
  rendered?: number;
  duplicates?: number;
  ignored?: number;
}

export interface BatchResult {
  results: BatchLine[];
  summary: BatchSummary;
}

export interface SearchHit {
  title: string;
  url: string;
  snippet: string;
}

export interface SearchResult {
  query: string;
  engine: string;
  results: SearchHit[];
  notes?: string[];
}

export interface PageTool {
  name: string;
  description: string;
  input_schema?: unknown;
  read_only?: boolean;
  needs_submit?: boolean;
}

export interface PageToolsResult {
  ok: boolean;
  url: string;
  tools?: PageTool[];
  result?: unknown;
  error?: Failure;
  changes?: string;
  notes?: string[];
}

export interface Actor {
  kind: string;
  name?: string;
}

export interface LogEntry {
  v: number;
  seq: number;
  time: string;
  actor: Actor;
  tab?: string;
  step: string;
  target?: string;
  value?: string;
  outcome: string;
  error?: string;
  verdict?: string;
  delivered?: boolean;
  sent?: Write[];
  url?: string;
  changes?: string;
}

export interface LogEvent {
  seq: number;
  time: string;
  tab: string;
  kind: string;
  level?: string;
  text?: string;
  method?: string;
  url?: string;
  status?: number;
  resource?: string;
  request_body?: string;
  response_body?: string;
}

export interface LogResult {
  kind: string;
  entries?: LogEntry[];
  events?: LogEvent[];
  omitted: number;
  notes?: string[];
  text: string;
}

export interface FlowSummary {
  name: string;
  steps: number;
  params: string[];
  error?: string;
}

export interface FlowStep {
  title: string;
  line: number;
  result?: StepResult;
}

export interface FlowRow {
  v: number;
  key: string;
  flow: string;
  row: number;
  status: string;
  ok: boolean;
  values: Record<string, string>;
  step?: number;
  error?: Failure;
  events?: string[];
  untouched?: boolean;
  healed?: string[];
  result?: unknown;
}

export interface FlowResult {
  ok: boolean;
  name?: string;
  text: string;
  path?: string;
  params?: string[];
  notes?: string[];
  flows?: FlowSummary[];
  steps?: FlowStep[];
  stopped?: number;
  error?: Failure;
  events?: ActEvent[];
  handoff?: HandoffResult;
  url?: string;
  page?: string;
  read?: ReadResult;
  extract?: ExtractResult;
  rows?: FlowRow[];
  counts?: Record<string, number>;
}

export interface Link {
  url: string;
  expires_at?: string;
  writable: boolean;
  hint?: string;
}

export declare class Methods {
  /** Show a page as an agent needs it: its content and controls, within a budget. */
  map(request?: MapRequest): Promise<MapResult>;
  /** Search all of a page's text and controls, folded ones included. */
  find(request: FindRequest): Promise<FindResult>;
  /** Print a page's main content as Markdown or text, or the whole page as HTML. */
  read(request?: ReadRequest): Promise<ReadResult>;
  /** Give a page's tables, forms, lists, items, metadata or product as data. */
  extract(request: ExtractRequest): Promise<ExtractResult>;
  /** Let a person take over the browser, for a sign-in, a code or a captcha. */
  handoff(request?: HandoffRequest): Promise<HandoffResult>;
  /** List every place where a page states a price or availability, with its source. */
  inspect(request?: InspectRequest): Promise<InspectResult>;
  /** Do steps in the page, and tell what changed. */
  act(request: ActRequest): Promise<ActResult>;
  /** List, open, switch and close tabs. */
  tabs(request?: TabsRequest): Promise<TabsResult>;
  /** Take a picture of the viewport, the whole page or one control. */
  screenshot(request?: ScreenshotRequest): Promise<ScreenshotResult>;
  /** Run map, read, extract or inspect on many URLs or files. */
  batch(request?: BatchRequest): Promise<BatchResult>;
  /** Search the web: titles, URLs and snippets, without adverts. */
  search(request: SearchRequest): Promise<SearchResult>;
  /** List or call the tools that a page offers through WebMCP. */
  pageTools(request?: PageToolsRequest): Promise<PageToolsResult>;
  /** Show the steps that were done, or a tab's console or requests. */
  log(request?: LogRequest): Promise<LogResult>;
  /** Save the steps that worked as a file, and run it again without a model. */
  flow(request: FlowRequest): Promise<FlowResult>;
  /** Open a URL. It takes URL. */
  goto(url: string | number, request?: GotoRequest): Promise<ActResult>;
  /** Open a URL. It takes URL. */
  goto(request: GotoRequest): Promise<ActResult>;
  /** Click an element. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12". */
  click(element: string | number, request?: ClickRequest): Promise<ActResult>;
  /** Click an element. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12". */
  click(request: ClickRequest): Promise<ActResult>;
  /** Click an element twice. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12". */
  doubleClick(element: string | number, request?: DoubleClickRequest): Promise<ActResult>;
  /** Click an element twice. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12". */
  doubleClick(request: DoubleClickRequest): Promise<ActResult>;
  /** Open an element's context menu. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12". */
  rightClick(element: string | number, request?: RightClickRequest): Promise<ActResult>;
  /** Open an element's context menu. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12". */
  rightClick(request: RightClickRequest): Promise<ActResult>;
  /** Rest the pointer on an element. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12". */
  hover(element: string | number, request?: HoverRequest): Promise<ActResult>;
  /** Rest the pointer on an element. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12". */
  hover(request: HoverRequest): Promise<ActResult>;
  /** Turn a checkbox, radio or switch on. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12". */
  check(element: string | number, request?: CheckRequest): Promise<ActResult>;
  /** Turn a checkbox, radio or switch on. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12". */
  check(request: CheckRequest): Promise<ActResult>;
  /** Turn a checkbox or switch off. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12". */
  uncheck(element: string | number, request?: UncheckRequest): Promise<ActResult>;
  /** Turn a checkbox or switch off. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12". */
  uncheck(request: UncheckRequest): Promise<ActResult>;
  /**
   * Replace a field's text, add to it, or type at the caret. It takes [ELEMENT], VALUE. ELEMENT is visible text, or a
   * ref as 12 or "@12".
   */
  type(element: string | number, value: string | number, request?: TypeRequest): Promise<ActResult>;
  /**
   * Replace a field's text, add to it, or type at the caret. It takes [ELEMENT], VALUE. ELEMENT is visible text, or a
   * ref as 12 or "@12".
   */
  type(elementOrValue: string | number, request?: TypeRequest): Promise<ActResult>;
  /**
   * Replace a field's text, add to it, or type at the caret. It takes [ELEMENT], VALUE. ELEMENT is visible text, or a
   * ref as 12 or "@12".
   */
  type(request: TypeRequest): Promise<ActResult>;
  /** Select a phrase. It takes [ELEMENT], VALUE. ELEMENT is visible text, or a ref as 12 or "@12". */
  selectText(element: string | number, value: string | number, request?: SelectTextRequest): Promise<ActResult>;
  /** Select a phrase. It takes [ELEMENT], VALUE. ELEMENT is visible text, or a ref as 12 or "@12". */
  selectText(elementOrValue: string | number, request?: SelectTextRequest): Promise<ActResult>;
  /** Select a phrase. It takes [ELEMENT], VALUE. ELEMENT is visible text, or a ref as 12 or "@12". */
  selectText(request: SelectTextRequest): Promise<ActResult>;
  /** Choose from a list or dropdown. It takes ELEMENT, OPTION... ELEMENT is visible text, or a ref as 12 or "@12". */
  select(element: string | number, option: string | number, request?: SelectRequest): Promise<ActResult>;
  /** Choose from a list or dropdown. It takes ELEMENT, OPTION... ELEMENT is visible text, or a ref as 12 or "@12". */
  select(element: string | number, ...options: [string, ...string[]]): Promise<ActResult>;
  /** Choose from a list or dropdown. It takes ELEMENT, OPTION... ELEMENT is visible text, or a ref as 12 or "@12". */
  select(element: string | number, request: SelectRequest): Promise<ActResult>;
  /** Choose from a list or dropdown. It takes ELEMENT, OPTION... ELEMENT is visible text, or a ref as 12 or "@12". */
  select(request: SelectRequest): Promise<ActResult>;
  /**
   * Take options out of a multiple choice. It takes ELEMENT, OPTION... ELEMENT is visible text, or a ref as 12 or
   * "@12".
   */
  unselect(element: string | number, option: string | number, request?: UnselectRequest): Promise<ActResult>;
  /**
   * Take options out of a multiple choice. It takes ELEMENT, OPTION... ELEMENT is visible text, or a ref as 12 or
   * "@12".
   */
  unselect(element: string | number, ...options: [string, ...string[]]): Promise<ActResult>;
  /**
   * Take options out of a multiple choice. It takes ELEMENT, OPTION... ELEMENT is visible text, or a ref as 12 or
   * "@12".
   */
  unselect(element: string | number, request: UnselectRequest): Promise<ActResult>;
  /**
   * Take options out of a multiple choice. It takes ELEMENT, OPTION... ELEMENT is visible text, or a ref as 12 or
   * "@12".
   */
  unselect(request: UnselectRequest): Promise<ActResult>;
  /** Press a key or chord. It takes [ELEMENT], KEY. ELEMENT is visible text, or a ref as 12 or "@12". */
  press(element: string | number, key: string | number, request?: PressRequest): Promise<ActResult>;
  /** Press a key or chord. It takes [ELEMENT], KEY. ELEMENT is visible text, or a ref as 12 or "@12". */
  press(elementOrKey: string | number, request?: PressRequest): Promise<ActResult>;
  /** Press a key or chord. It takes [ELEMENT], KEY. ELEMENT is visible text, or a ref as 12 or "@12". */
  press(request: PressRequest): Promise<ActResult>;
  /**
   * Scroll a pane, or bring an element into view. It takes [ELEMENT], [DIRECTION]. ELEMENT is visible text, or a ref as
   * 12 or "@12".
   */
  scroll(element: string | number, direction: string | number, request?: ScrollRequest): Promise<ActResult>;
  /**
   * Scroll a pane, or bring an element into view. It takes [ELEMENT], [DIRECTION]. ELEMENT is visible text, or a ref as
   * 12 or "@12".
   */
  scroll(elementOrDirection: string | number, request?: ScrollRequest): Promise<ActResult>;
  /**
   * Scroll a pane, or bring an element into view. It takes [ELEMENT], [DIRECTION]. ELEMENT is visible text, or a ref as
   * 12 or "@12".
   */
  scroll(request?: ScrollRequest): Promise<ActResult>;
  /**
   * Drag an element to a ref, a text or x,y. It takes ELEMENT, TO. ELEMENT is visible text, or a ref as 12 or "@12".
   */
  drag(element: string | number, to: string | number, request?: DragRequest): Promise<ActResult>;
  /**
   * Drag an element to a ref, a text or x,y. It takes ELEMENT, TO. ELEMENT is visible text, or a ref as 12 or "@12".
   */
  drag(element: string | number, request: DragRequest): Promise<ActResult>;
  /**
   * Drag an element to a ref, a text or x,y. It takes ELEMENT, TO. ELEMENT is visible text, or a ref as 12 or "@12".
   */
  drag(request: DragRequest): Promise<ActResult>;
  /**
   * Give files to a field or its button. It takes ELEMENT, PATH... ELEMENT is visible text, or a ref as 12 or "@12".
   */
  upload(element: string | number, path: string | number, request?: UploadRequest): Promise<ActResult>;
  /**
   * Give files to a field or its button. It takes ELEMENT, PATH... ELEMENT is visible text, or a ref as 12 or "@12".
   */
  upload(element: string | number, ...paths: [string, ...string[]]): Promise<ActResult>;
  /**
   * Give files to a field or its button. It takes ELEMENT, PATH... ELEMENT is visible text, or a ref as 12 or "@12".
   */
  upload(element: string | number, request: UploadRequest): Promise<ActResult>;
  /**
   * Give files to a field or its button. It takes ELEMENT, PATH... ELEMENT is visible text, or a ref as 12 or "@12".
   */
  upload(request: UploadRequest): Promise<ActResult>;
  /** Accept or dismiss the page's question. It takes ANSWER, [TEXT]. */
  dialog(answer: string | number, text: string | number, request?: DialogRequest): Promise<ActResult>;
  /** Accept or dismiss the page's question. It takes ANSWER, [TEXT]. */
  dialog(answer: string | number, request?: DialogRequest): Promise<ActResult>;
  /** Accept or dismiss the page's question. It takes ANSWER, [TEXT]. */
  dialog(request: DialogRequest): Promise<ActResult>;
  /**
   * Wait for text, an element or an address. It takes [ELEMENT], [VALUE]. ELEMENT is visible text, or a ref as 12 or
   * "@12".
   */
  wait(element: string | number, value: string | number, request?: WaitRequest): Promise<ActResult>;
  /**
   * Wait for text, an element or an address. It takes [ELEMENT], [VALUE]. ELEMENT is visible text, or a ref as 12 or
   * "@12".
   */
  wait(elementOrValue: string | number, request?: WaitRequest): Promise<ActResult>;
  /**
   * Wait for text, an element or an address. It takes [ELEMENT], [VALUE]. ELEMENT is visible text, or a ref as 12 or
   * "@12".
   */
  wait(request?: WaitRequest): Promise<ActResult>;
  /**
   * Check text, an element, the address, or that there were no errors. It takes [ELEMENT], [VALUE]. ELEMENT is visible
   * text, or a ref as 12 or "@12".
   */
  expect(element: string | number, value: string | number, request?: ExpectRequest): Promise<ActResult>;
  /**
   * Check text, an element, the address, or that there were no errors. It takes [ELEMENT], [VALUE]. ELEMENT is visible
   * text, or a ref as 12 or "@12".
   */
  expect(elementOrValue: string | number, request?: ExpectRequest): Promise<ActResult>;
  /**
   * Check text, an element, the address, or that there were no errors. It takes [ELEMENT], [VALUE]. ELEMENT is visible
   * text, or a ref as 12 or "@12".
   */
  expect(request?: ExpectRequest): Promise<ActResult>;
  /** Change the tab's size, device, colour scheme, network or location. It takes VALUE. */
  emulate(value: string | number, request?: EmulateRequest): Promise<ActResult>;
  /** Change the tab's size, device, colour scheme, network or location. It takes VALUE. */
  emulate(request: EmulateRequest): Promise<ActResult>;
  /** Go to the previous page. */
  back(request?: BackRequest): Promise<ActResult>;
  /** Go to the next page. */
  forward(request?: ForwardRequest): Promise<ActResult>;
  /** Load the page again. */
  reload(request?: ReloadRequest): Promise<ActResult>;
  /** Print the page to a file. It takes PATH. */
  pdf(path: string | number, request?: PdfRequest): Promise<ActResult>;
  /** Print the page to a file. It takes PATH. */
  pdf(request: PdfRequest): Promise<ActResult>;
  /**
   * Run JavaScript and print its result. It takes [ELEMENT], SCRIPT. ELEMENT is visible text, or a ref as 12 or "@12".
   */
  eval(element: string | number, script: string | number, request?: EvalRequest): Promise<ActResult>;
  /**
   * Run JavaScript and print its result. It takes [ELEMENT], SCRIPT. ELEMENT is visible text, or a ref as 12 or "@12".
   */
  eval(elementOrScript: string | number, request?: EvalRequest): Promise<ActResult>;
  /**
   * Run JavaScript and print its result. It takes [ELEMENT], SCRIPT. ELEMENT is visible text, or a ref as 12 or "@12".
   */
  eval(request: EvalRequest): Promise<ActResult>;
  /** Give a link at which you can watch the browser and take over. */
  viewUrl(request?: Abortable): Promise<string>;
  /** Make a link at which somebody else can watch. It is read-only and lasts an hour. */
  share(request?: ShareRequest): Promise<Link>;
  /** End the links that were shared. */
  revoke(request?: Abortable): Promise<void>;
  /** End a named session, which closing leaves running. */
  kill(request?: Abortable): Promise<void>;
}
