package op

import (
	"encoding/json"
	"maps"
	"slices"
)

// withoutBlanks mends the steps of a model that must give every key of a schema, and so fills the
// unused ones with 0 or "". No other step has all the ways to name an element.
func withoutBlanks(list json.RawMessage) json.RawMessage {
	var steps []map[string]json.RawMessage
	if json.Unmarshal(list, &steps) != nil {
		return list
	}
	for _, step := range steps {
		if slices.ContainsFunc([]string{"ref", "target", "css", "x", "y"}, func(key string) bool { return step[key] == nil }) {
			continue
		}
		isPoint := !isBlank(step["x"]) || !isBlank(step["y"])
		clearsField := string(step["do"]) == `"type"` && isBlank(step["text"])
		maps.DeleteFunc(step, func(key string, value json.RawMessage) bool {
			switch key {
			case "x", "y":
				return !isPoint
			case "value", "text", "target", "within":
				return string(value) == `""` && (key != "value" || !clearsField)
			}
			return isBlank(value)
		})
	}
	mended, err := json.Marshal(steps)
	if err != nil {
		return list
	}
	return mended
}

func isBlank(value json.RawMessage) bool {
	return slices.Contains([]string{"", "null", "0", `""`, "false", "[]"}, string(value))
}
