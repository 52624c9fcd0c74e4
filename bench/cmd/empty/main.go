// Command empty does nothing. Its run is what any Go program costs.
package main

func main() {}
