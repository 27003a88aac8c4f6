package words

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// InOrder is the template's note on a format that is filled with no help from fmt, so as to allocate nothing.
const InOrder = "Keep each %d plain and in order: %[2]d does not work here."

// percent matches whatever a % begins: its flags, its argument's number and its verb.
var percent = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`%([-+#0-9.]*)(?:\[([0-9]+)\])?([a-zA-Z%]?)`)
})

// placeholders lists what a format takes, each with its argument's number, and whether it has a % that begins nothing.
func placeholders(format string) (all []string, stray bool) {
	if !strings.Contains(format, "%") {
		return nil, false
	}
	argument := 0
	for _, found := range percent().FindAllStringSubmatch(format, -1) {
		flags, number, verb := found[1], found[2], found[3]
		if verb == "" {
			stray = true
		}
		if verb == "" || verb == "%" {
			continue
		}
		argument++
		if number != "" {
			argument, _ = strconv.Atoi(number) // a number that is too large will match nothing in the English
		}
		all = append(all, fmt.Sprintf("%%%s[%d]%s", flags, argument, verb))
	}
	slices.Sort(all)
	return slices.Compact(all), stray
}

// IsFormat reports whether text has a placeholder.
func IsFormat(text string) bool {
	all, _ := placeholders(text)
	return len(all) > 0
}

// OnlyNumbers reports whether text has placeholders, and all are a plain %d.
func OnlyNumbers(text string) bool {
	return IsFormat(text) && !IsFormat(strings.ReplaceAll(text, "%d", " "))
}

// checkPlaceholders refuses a translation that cannot be filled with what fills the English.
func checkPlaceholders(english, translation string, inOrder bool) error {
	want, strayInEnglish := placeholders(english)
	got, stray := placeholders(translation)
	switch {
	case !slices.Equal(got, want):
		return fmt.Errorf("it has %s, but the English has %s", listed(got), listed(want))
	case len(want) == 0:
		return nil
	case inOrder && (!OnlyNumbers(translation) || strings.Count(translation, "%") != strings.Count(english, "%")):
		return fmt.Errorf("each %% must be as in %q, and in that order", english)
	case stray && !strayInEnglish:
		return errors.New("a percent sign must be written %%")
	}
	return nil
}

func listed(placeholders []string) string {
	return cmp.Or(strings.Join(placeholders, " "), "no placeholder")
}
