# Written from porthole's registry by `make docs`. Change the code, not this file.
"""The types of steps and results. Times are text, as RFC 3339 has them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, TypedDict

from ._record import Record


class _StepRequired(TypedDict):
    do: Literal[
        "goto",
        "click",
        "double_click",
        "right_click",
        "hover",
        "check",
        "uncheck",
        "type",
        "select_text",
        "select",
        "unselect",
        "press",
        "scroll",
        "drag",
        "upload",
        "dialog",
        "wait",
        "expect",
        "emulate",
        "back",
        "forward",
        "reload",
        "pdf",
        "eval",
    ]


class Step(_StepRequired, total=False):
    ref: int
    target: str
    css: str
    x: float
    y: float
    within: str
    value: str
    append: bool
    values: Sequence[str]
    to: str
    position: str
    text: str
    url: str
    gone: bool
    count: int
    state: str
    no_errors: bool
    timeout: float


class Candidate(Record):
    ref: int
    role: str
    name: str
    context: str


class ErrorDetails(Record):
    reason: str
    url: str
    status: int
    limit: str
    value: str | None
    retry_after_seconds: int
    candidates: list[Candidate]


class Failure(Record):
    code: str
    message: str
    hint: str
    retryable: bool
    details: ErrorDetails
    kind: str
    detail: str


class Barrier(Record):
    kind: str
    provider: str
    hint: str


class Fact(Record):
    name: str
    value: str


class Image(Record):
    url: str
    alt: str


class Action(Record):
    ref: int
    role: str
    name: str
    group: str
    value: str
    shown: bool
    href: str
    states: list[str]


class MapResult(Record):
    url: str
    status: int
    title: str
    type: str
    barrier: Barrier | None
    info: list[Fact]
    images: list[Image]
    text: str
    tokens: int
    part: int
    parts: int
    actions: list[Action]
    notes: list[str]
    packet: Any


class Match(Record):
    text: str
    columns: str
    actions: list[Action]


class Element(Record):
    id: str
    type: str
    label: str
    href: str
    placeholder: str
    group: str
    value: str
    state: str


class FindResult(Record):
    query: str
    count: int
    total: int
    approximate: bool
    matches: list[Match]
    text: str
    tokens: int
    part: int
    parts: int
    elements: list[Element]


class ReadResult(Record):
    url: str
    title: str
    type: str
    format: str
    content: str
    part: int
    parts: int
    section: str
    notes: list[str]


class Table(Record):
    index: int
    caption: str
    columns: list[str]
    types: list[str]
    units: list[str]
    rows: list[list[str]]
    total_rows: int
    column_count: int
    footer_rows: int
    rows_returned: int
    rows_truncated: bool


class FormOption(Record):
    value: str
    label: str
    selected: bool
    disabled: bool


class FormField(Record):
    ref: int
    tag: str
    type: str
    label: str
    group: str
    description: str
    name: str
    placeholder: str
    value: str
    checked: bool
    filled: bool
    required: bool
    disabled: bool
    readonly: bool
    invalid: bool
    pattern: str
    minlength: int
    maxlength: int
    min: str
    max: str
    step: str
    accept: str
    autocomplete: str
    multiple: bool
    options: list[FormOption]


class Control(Record):
    ref: int
    name: str
    url: str


class Form(Record):
    index: int
    name: str
    action: str
    method: str
    field_count: int
    fields: list[FormField]
    buttons: list[Control]


class List(Record):
    index: int
    type: str
    label: str
    region: str
    items: list[str]
    total: int


class Money(Record):
    amount: str
    currency: str | None


class Item(Record):
    title: str
    url: str
    price: Money | None
    list_price: Money | None
    image: str
    snippet: str
    sponsored: bool
    ref: int


class MetadataLink(Record):
    name: str
    url: str


class MetadataEntity(Record):
    type: str
    source: str
    properties: dict[str, str]


class MetadataQuestion(Record):
    question: str
    answer: str


class Metadata(Record):
    title: str
    author: str
    date: str
    modified: str
    language: str
    description: str
    canonical_url: str
    site_name: str
    images: list[str]
    breadcrumbs: list[MetadataLink]
    entities: list[MetadataEntity]
    faq: list[MetadataQuestion]
    item_list: list[MetadataLink]
    open_graph: dict[str, str]
    sources: dict[str, str]


class ProductSource(Record):
    channel: str
    raw: str
    selector: str
    attribute: str
    script: str
    offset: int | None
    pointer: str
    request: str
    content_type: str


class OtherPrice(Record):
    kind: str
    amount: str
    currency: str | None
    source: ProductSource


class ProductOptionValue(Record):
    label: str
    available: bool
    selected: bool
    ref: int


class ProductOption(Record):
    name: str
    kind: str
    ref: int
    values: list[ProductOptionValue]


class ProductConflict(Record):
    field: str
    value: str
    source: ProductSource


class Product(Record):
    name: str | None
    brand: str | None
    sku: str | None
    gtin: str | None
    price: Money | None
    list_price: Money | None
    other_prices: list[OtherPrice]
    availability: str | None
    rating: float | None
    best_rating: float | None
    review_count: int | None
    options: list[ProductOption]
    images: list[str]
    sources: dict[str, list[ProductSource]]
    conflicts: list[ProductConflict]
    notes: list[str]


class ExtractResult(Record):
    tables: list[Table]
    forms: list[Form]
    lists: list[List]
    items: list[Item]
    total_items: int
    next_page: Control | None
    load_more: Control | None
    metadata: Metadata | None
    product: Product | None
    csv: str
    records: list[Any]
    notes: list[str]


class HandoffResult(Record):
    status: str
    reason: str
    url: str
    expires_at: str
    hint: str
    page_url: str
    changes: str


class ObservedValue(Record):
    kind: str
    amount: str
    currency: str | None
    state: str


class Provenance(Record):
    selector: str
    attribute: str
    script: str
    offset: int | None
    pointer: str
    request: str
    content_type: str


class Subject(Record):
    scope: str
    key: str
    reason: str


class Observation(Record):
    id: str
    channel: str
    normalized_value: ObservedValue | None
    raw: str
    provenance: Provenance
    subject: Subject
    status: str
    note: str


class Acquisition(Record):
    http_status: int | None
    http_bytes: int
    http_seconds: float
    http_challenge: str
    render_status: str
    render_detail: str
    render_seconds: float
    json_responses: int
    responses_truncated: bool


class InspectResult(Record):
    schema_version: int
    target: str
    field: str
    observations: list[Observation]
    acquisition: Acquisition
    warnings: list[str]


class Write(Record):
    method: str
    url: str
    status: int


class ScrollPosition(Record):
    moved: int
    position: int
    size: int
    viewport: int
    page: bool


class StepResult(Record):
    ok: bool
    outcome: str
    error: Failure | None
    do: str
    delivered: bool
    sent: list[Write]
    ref: int
    element: str
    healed: bool
    note: str
    result: Any
    scroll: ScrollPosition | None
    path: str


class ActEvent(Record):
    kind: str
    text: str
    url: str
    status: int
    path: str
    tab: str
    earlier: bool


class ActResult(Record):
    ok: bool
    url: str
    tab: str
    steps: list[StepResult]
    changes: str
    navigated: bool
    events: list[ActEvent]
    text: str


class Tab(Record):
    id: str
    url: str
    title: str
    current: bool
    opener: str
    reason: str
    opened_by: str


class TabsResult(Record):
    tabs: list[Tab]
    notes: list[str]


class ScreenshotResult(Record):
    url: str
    data: bytes
    path: str
    media_type: str
    width: int
    height: int
    x: int
    y: int
    scale: float
    part: int
    parts: int
    refs: list[int]
    notes: list[str]


class BatchLine(Record):
    v: int
    op: str
    settings: str
    source: str
    ok: bool
    via: str
    status: int
    tries: int
    crawl_delay: float
    retry_after: int
    result: Any
    error: Failure | None


class BatchSummary(Record):
    total: int
    ok: int
    failed: int
    resumed: int
    rendered: int
    duplicates: int
    ignored: int


class BatchResult(Record):
    results: list[BatchLine]
    summary: BatchSummary


class SearchHit(Record):
    title: str
    url: str
    snippet: str


class SearchResult(Record):
    query: str
    engine: str
    results: list[SearchHit]
    notes: list[str]


class PageTool(Record):
    name: str
    description: str
    input_schema: Any
    read_only: bool
    needs_submit: bool


class PageToolsResult(Record):
    ok: bool
    url: str
    tools: list[PageTool]
    result: Any
    error: Failure | None
    changes: str
    notes: list[str]


class Actor(Record):
    kind: str
    name: str


class LogEntry(Record):
    v: int
    seq: int
    time: str
    actor: Actor
    tab: str
    step: str
    target: str
    value: str
    outcome: str
    error: str
    verdict: str
    delivered: bool
    sent: list[Write]
    url: str
    changes: str


class LogEvent(Record):
    seq: int
    time: str
    tab: str
    kind: str
    level: str
    text: str
    method: str
    url: str
    status: int
    resource: str
    request_body: str
    response_body: str


class LogResult(Record):
    kind: str
    entries: list[LogEntry]
    events: list[LogEvent]
    omitted: int
    notes: list[str]
    text: str


class FlowSummary(Record):
    name: str
    steps: int
    params: list[str]
    error: str


class FlowStep(Record):
    title: str
    line: int
    result: StepResult | None


class FlowRow(Record):
    v: int
    key: str
    flow: str
    row: int
    status: str
    ok: bool
    values: dict[str, str]
    step: int
    error: Failure | None
    events: list[str]
    untouched: bool
    healed: list[str]
    result: Any


class FlowResult(Record):
    ok: bool
    name: str
    text: str
    path: str
    params: list[str]
    notes: list[str]
    flows: list[FlowSummary]
    steps: list[FlowStep]
    stopped: int
    error: Failure | None
    events: list[ActEvent]
    handoff: HandoffResult | None
    url: str
    page: str
    read: ReadResult | None
    extract: ExtractResult | None
    rows: list[FlowRow]
    counts: dict[str, int]


class Link(Record):
    url: str
    expires_at: str
    writable: bool
    hint: str
