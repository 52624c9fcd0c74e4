package main

// name gives an internal type its public name. Prefix leads the public names of its constants.
type name struct{ public, pkg, internal, prefix string }

// names lists every internal type that the public API reaches.
var names = []name{
	{"Error", "fault", "Error", ""},
	{"ErrorCode", "fault", "Code", "Code"},
	{"ErrorDetails", "fault", "Details", ""},
	{"Candidate", "fault", "Candidate", ""},

	{"MapResult", "page/pagemap", "Map", ""},
	{"Action", "page/pagemap", "Entry", ""},
	{"Fact", "page/pagemap", "Fact", ""},
	{"Image", "page/extract", "Image", ""},
	{"PageType", "page/classify", "Type", "Page"},
	{"Barrier", "page/barrier", "Barrier", ""},
	{"BarrierKind", "page/barrier", "Kind", "Barrier"},

	{"FindResult", "page/query", "Result", ""},
	{"Match", "page/query", "Match", ""},
	{"Element", "page/pagemap", "Element", ""},

	{"Step", "browser/action", "Step", ""},
	{"ActResult", "browser/action", "Result", ""},
	{"StepResult", "browser/action", "StepResult", ""},
	{"ActEvent", "browser/action", "Event", ""},
	{"ScrollPosition", "browser/element", "Scroll", ""},

	{"Table", "page/extract", "Table", ""},
	{"Form", "page/extract", "Form", ""},
	{"FormField", "page/extract", "Field", ""},
	{"FormOption", "page/extract", "Option", ""},
	{"Control", "page/extract", "Ref", ""},
	{"List", "page/extract", "List", ""},
	{"Item", "page/extract", "Item", ""},
	{"Money", "page/money", "Money", ""},
	{"Metadata", "page/extract", "Meta", ""},
	{"MetadataEntity", "page/extract", "Entity", ""},
	{"MetadataLink", "page/extract", "Link", ""},
	{"MetadataQuestion", "page/extract", "Question", ""},
	{"Product", "page/commerce", "Details", ""},
	{"ProductConflict", "page/commerce", "Conflict", ""},
	{"ProductOption", "page/commerce", "Option", ""},
	{"ProductOptionValue", "page/commerce", "OptionValue", ""},
	{"ProductSource", "page/commerce", "Source", ""},
	{"OtherPrice", "page/commerce", "OtherPrice", ""},
	{"Availability", "page/stock", "State", "Availability"},

	{"InspectResult", "page/evidence", "Report", ""},
	{"Observation", "page/evidence", "Observation", ""},
	{"ObservedValue", "page/evidence", "Value", ""},
	{"Subject", "page/evidence", "Subject", ""},
	{"Provenance", "page/evidence", "Provenance", ""},
	{"Channel", "page/evidence", "Channel", "Channel"},
	{"Acquisition", "page/evidence", "Acquisition", ""},
	{"RenderStatus", "page/evidence", "RenderStatus", "Render"},

	{"Tab", "browser/tab", "Info", ""},
	{"BatchLine", "batch", "Line", ""},
	{"BatchSummary", "batch", "Summary", ""},
	{"SearchHit", "web/search", "Hit", ""},
	{"PageTool", "browser/webmcp", "Tool", ""},

	{"LogResult", "session/journal", "Report", ""},
	{"LogEntry", "session/journal", "Entry", ""},
	{"LogEvent", "session/journal", "Event", ""},
	{"Actor", "session/journal", "Actor", ""},
}
