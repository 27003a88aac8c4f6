// Package enum reads the names of enumerated values from flags and files.
package enum

import (
	"fmt"
	"strings"
)

// Parse finds, in any letter case, which of the values from 0 to count-1 has a name.
func Parse[T interface {
	~uint8
	fmt.Stringer
}](what string, count T, name []byte, into *T) error {
	var names []string
	for value := range count {
		if strings.EqualFold(value.String(), strings.TrimSpace(string(name))) {
			*into = value
			return nil
		}
		names = append(names, value.String())
	}
	return fmt.Errorf("unknown %s %q: choose from %s", what, name, strings.Join(names, ", "))
}

// Cycle steps through the values from 0 to count-1, going round at the ends.
func Cycle[T ~uint8 | ~int](value T, by int, count T) T {
	n := int(count)
	next := (int(value) + by) % n // negative if it went back past 0
	return T((next + n) % n)
}
