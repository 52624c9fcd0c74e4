package op

// All returns the operations, in the order that help and tools/list show them.
func All() []*Op {
	return []*Op{
		mapEntry().erase(),
		findEntry().erase(),
		readEntry().erase(),
		extractEntry().erase(),
		handoffEntry().erase(),
		inspectEntry().erase(),
		actEntry().erase(),
		tabsEntry().erase(),
		screenshotEntry().erase(),
		batchEntry().erase(),
		searchEntry().erase(),
		pageToolsEntry().erase(),
		logEntry().erase(),
		flowEntry().erase(),
	}
}

// Named returns the operation of that name, or nil.
func Named(name string) *Op { return Find(All(), name) }

// Find is Named among the given operations.
func Find(operations []*Op, name string) *Op {
	for _, operation := range operations {
		if operation.Name == name {
			return operation
		}
	}
	return nil
}
