package home

import (
	"strings"

	"example.com/porthole/internal/fault"
)

const maxNameLength = 64

// CheckName refuses a name that could reach outside its folder, or hide in it. what is such as "a profile's name".
func CheckName(name, what string) error {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_."
	if name == "" || len(name) > maxNameLength || strings.Trim(name, allowed) != "" || name[0] == '.' {
		return fault.New(fault.BadRequest, "%q cannot be %s", name, what).
			WithHint("Use up to %d letters, digits, dashes, dots and underscores, such as work.", maxNameLength)
	}
	return nil
}
