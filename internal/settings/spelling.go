package settings

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"snakepit/internal/store/textfile"
)

// spellingTokens matches comments and strings, whose insides must be left
// alone, and the slips that can stand between them.
const spellingTokens = `#.*` +
	`|"""(?s:\\.|[^\\])*?"{3,5}|'''(?s:.)*?'{3,5}|"(?:\\.|[^"\\\n])*"|"[A-Za-z]:\\[^"\n]*\\"|'[^'\n]*'` +
	`|[“”„][^"“”\n]*["“”]|‘[^'’\n]*['’]` +
	`|\b(?:True|TRUE|False|FALSE)\b` +
	`|[\x{A0}\x{FFFD}]`

// respell returns the TOML that a file's text plainly means, and says how to
// mend each slip. Every byte keeps its place, so that the parser's ranges hold
// for the file itself.
func respell(path, text string) (source string, notes []error) {
	for _, line := range textfile.StrayLines(text) {
		notes = append(notes, fmt.Errorf("%s:%d: %s", path, line, textfile.StrayByte))
	}
	mended := []byte(textfile.MaskStrays(text, '?'))
	for _, at := range regexp.MustCompile(spellingTokens).FindAllStringIndex(text, -1) {
		token := string(mended[at[0]:at[1]])
		right, cause := rightSpelling(token)
		copy(mended[at[0]:], strings.Repeat(" ", len(token)-len(right))+right)
		if cause != "" {
			notes = append(notes, fmt.Errorf("%s:%d: %s: write %s", path, lineAt(text, at[0]), cause, textfile.Printable(right)))
		}
	}
	return string(mended), notes
}

// rightSpelling mends one token, and names its slip if it had one. The result is never longer than the token.
func rightSpelling(token string) (right, cause string) {
	chars := []rune(token)
	if len(chars) == 1 && token != "#" {
		return "", "" // a stray byte, or the no-break space that pasting from a web page leaves
	}
	switch chars[0] {
	case 'T', 'F':
		return strings.ToLower(token), "true and false are in small letters"
	case '“', '”', '„', '‘':
		inside, quote := string(chars[1:len(chars)-1]), `"`
		if strings.ContainsAny(inside, `\"`) {
			quote = "'"
		}
		return quote + inside + quote, "curly quotes must be straight"
	case '"':
		inside := token[1 : len(token)-1]
		if !strings.HasPrefix(token, `"""`) && !strings.Contains(inside, "'") && hasBareBackslash(inside) {
			return "'" + inside + "'", "a backslash needs single quotes"
		}
	}
	return token, ""
}

// hasBareBackslash reports whether text in double quotes has a backslash that
// is no escape. In a Windows path, "\t" and "\n" are not meant as escapes either.
func hasBareBackslash(inside string) bool {
	if !strings.Contains(inside, `\`) {
		return false
	}
	isPath := strings.HasPrefix(inside[1:], `:\`) && !strings.HasPrefix(inside[1:], `:\\`)
	var probe struct{ Text string }
	return isPath || toml.Unmarshal([]byte(`text = "`+inside+`"`), &probe) != nil
}

// lineAt is the line, counted from 1, that holds a byte.
func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }
