package main

// name gives an internal type its public name. Prefix leads the public names of its constants.
type name struct{ public, pkg, internal, prefix string }

// names lists every internal type that the public API reaches.
var names = []name{
	{"Error", "fault", "Error", ""},
	{"ErrorCode", "fault", "Code", "Code"},
	{"ErrorDetails", "fault", "Details", ""},
	{"Candidate", "fault", "Candidate", ""},

	{"MapResult", "page/output/pagemap", "Map", ""},
	{"Action", "page/output/pagemap", "Entry", ""},
	{"Fact", "page/output/pagemap", "Fact", ""},
	{"Image", "page/output/extract", "Image", ""},
	{"PageType", "page/meaning/classify", "Type", "Page"},
	{"Barrier", "page/meaning/barrier", "Barrier", ""},
	{"BarrierKind", "page/meaning/barrier", "Kind", "Barrier"},

	{"FindResult", "page/output/query", "Result", ""},
	{"Match", "page/output/query", "Match", ""},
	{"Element", "page/output/pagemap", "Element", ""},

	{"Step", "browser/action", "Step", ""},
	{"ActResult", "browser/action", "Result", ""},
	{"StepResult", "browser/action", "StepResult", ""},
	{"Write", "browser/action", "Write", ""},
	{"ActEvent", "browser/action", "Event", ""},
	{"ScrollPosition", "browser/element", "Scroll", ""},

	{"Table", "page/output/extract", "Table", ""},
	{"Form", "page/output/extract", "Form", ""},
	{"FormField", "page/output/extract", "Field", ""},
	{"FormOption", "page/output/extract", "Option", ""},
	{"Control", "page/output/extract", "Ref", ""},
	{"List", "page/output/extract", "List", ""},
	{"Item", "page/output/extract", "Item", ""},
	{"Money", "page/shop/money", "Money", ""},
	{"Metadata", "page/output/extract", "Meta", ""},
	{"MetadataEntity", "page/output/extract", "Entity", ""},
	{"MetadataLink", "page/output/extract", "Link", ""},
	{"MetadataQuestion", "page/output/extract", "Question", ""},
	{"Product", "page/shop/commerce", "Details", ""},
	{"ProductConflict", "page/shop/commerce", "Conflict", ""},
	{"ProductOption", "page/shop/commerce", "Option", ""},
	{"ProductOptionValue", "page/shop/commerce", "OptionValue", ""},
	{"ProductSource", "page/shop/commerce", "Source", ""},
	{"OtherPrice", "page/shop/commerce", "OtherPrice", ""},
	{"Availability", "page/shop/stock", "State", "Availability"},

	{"InspectResult", "page/shop/evidence", "Report", ""},
	{"Observation", "page/shop/evidence", "Observation", ""},
	{"ObservedValue", "page/shop/evidence", "Value", ""},
	{"Subject", "page/shop/evidence", "Subject", ""},
	{"Provenance", "page/shop/evidence", "Provenance", ""},
	{"Channel", "page/shop/evidence", "Channel", "Channel"},
	{"Acquisition", "page/shop/evidence", "Acquisition", ""},
	{"RenderStatus", "page/shop/evidence", "RenderStatus", "Render"},

	{"Tab", "browser/tab", "Info", ""},
	{"BatchLine", "batch", "Line", ""},
	{"BatchSummary", "batch", "Summary", ""},
	{"FlowRow", "flow", "Line", ""},
	{"FlowSummary", "flow", "Summary", ""},
	{"SearchHit", "web/search", "Hit", ""},
	{"PageTool", "browser/webmcp", "Tool", ""},

	{"LogResult", "session/journal", "Report", ""},
	{"LogEntry", "session/journal", "Entry", ""},
	{"LogEvent", "session/journal", "Event", ""},
	{"Actor", "session/journal", "Actor", ""},
}
