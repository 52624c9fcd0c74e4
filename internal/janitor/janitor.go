// Package janitor cleans up after this process when it is killed and cannot do so itself.
package janitor
