package aria

// TakesValue reports whether a control of that role holds a value that is typed or chosen.
func TakesValue(role string) bool {
	switch role {
	case "textbox", "searchbox", "combobox", "listbox", "spinbutton", "slider":
		return true
	}
	return false
}
