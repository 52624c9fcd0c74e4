module example.com/porthole/bench

go 1.26.0

replace example.com/porthole => ../

require (
	example.com/porthole v0.0.0
	golang.org/x/net v0.64.0
)
