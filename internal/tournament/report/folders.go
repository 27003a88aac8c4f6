package report

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

const longestFolder = 48 // in characters, so that it fits in 255 bytes

var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`)

// folderNames gives each name a folder that is safe on any system, and its own even where case does not count.
func folderNames(names []string) map[string]string {
	folders, taken := map[string]string{}, map[string]bool{}
	for _, name := range names {
		stem := safeName(name)
		folder := stem
		for n := 2; taken[cases.Fold().String(folder)]; n++ {
			folder = fmt.Sprintf("%s-%d", stem, n)
		}
		folders[name] = folder
		taken[cases.Fold().String(folder)] = true
	}
	return folders
}

// safeName drops a bot's extension, and joins the words that are left with hyphens.
func safeName(name string) string {
	name = norm.NFC.String(name)
	extension := filepath.Ext(name)
	switch strings.ToLower(extension) {
	case ".py", ".java", ".jar":
		name = strings.TrimSuffix(name, extension)
	}
	parts := strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && r != '_'
	})
	letters := []rune(strings.Join(parts, "-"))
	name = string(letters[:min(len(letters), longestFolder)])
	if name == "" || windowsDevice.MatchString(name) {
		name += "_"
	}
	return name
}
