// Package properties has only tests: what must hold for any page, checked on generated ones.
package properties
