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
		stem := norm.NFC.String(name)
		switch extension := filepath.Ext(stem); strings.ToLower(extension) {
		case ".py", ".java", ".jar":
			stem = strings.TrimSuffix(stem, extension)
		}
		letters := []rune(strings.Join(strings.FieldsFunc(stem, func(r rune) bool {
			return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && r != '_'
		}), "-"))
		stem = string(letters[:min(len(letters), longestFolder)])
		if stem == "" || windowsDevice.MatchString(stem) {
			stem += "_"
		}
		folder := stem
		for n := 2; taken[cases.Fold().String(folder)]; n++ {
			folder = fmt.Sprintf("%s-%d", stem, n)
		}
		folders[name], taken[cases.Fold().String(folder)] = folder, true
	}
	return folders
}
