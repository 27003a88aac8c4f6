package words

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/leonelquinteros/gotext"
	"github.com/leonelquinteros/gotext/plurals"

	"snakepit/internal/store/textfile"
)

var limit = textfile.Limit{Kind: "a catalogue", Bytes: 2 << 20}

// Parse reads the text of a .po file. What is fuzzy or not translated stays English. A fault is named with its line.
func Parse(name string, text []byte) (*Catalogue, error) {
	entries, err := Entries(name, text)
	if err != nil {
		return nil, err
	}
	if len(entries) == 0 || entries[0].English != "" {
		return nil, faultAt(name, 1, errors.New(`a catalogue must begin with its header, msgid ""`))
	}
	rule, err := pluralRuleOf(entries[0].Forms[0])
	if err != nil {
		return nil, faultAt(name, entries[0].Line, err)
	}
	domain := gotext.NewDomain()
	domain.SetPluralResolver(rule.form)
	seen := make(map[[2]string]int, len(entries))
	for _, e := range entries[1:] {
		key := [2]string{e.Context, e.English}
		if seen[key] != 0 {
			return nil, faultAt(name, e.Line, fmt.Errorf("this msgid is on line %d too", seen[key]))
		}
		seen[key] = e.Line
		if e.Fuzzy || strings.Join(e.Forms, "") == "" {
			continue
		}
		if err := e.check(len(rule.examples)); err != nil {
			return nil, faultAt(name, e.Line, err)
		}
		e.addTo(domain, rule)
	}
	return &Catalogue{domain: domain}, nil
}

func (e Entry) check(forms int) error {
	if e.Plural == "" {
		return checkPlaceholders(e.English, e.Forms[0], e.InOrder)
	}
	if len(e.Forms) != forms || slices.Contains(e.Forms, "") {
		return fmt.Errorf("it needs all %d plural forms", forms)
	}
	for i, form := range e.Forms {
		if i == 0 && checkPlaceholders(e.English, form, e.InOrder) == nil {
			continue // the first form may follow the English singular
		}
		if err := checkPlaceholders(e.Plural, form, e.InOrder); err != nil {
			return fmt.Errorf("msgstr[%d]: %w", i, err)
		}
	}
	return nil
}

// addTo copies the entry's text, which would otherwise keep the whole file in memory.
func (e Entry) addTo(domain *gotext.Domain, rule pluralRule) {
	english := strings.Clone(e.English)
	for i, form := range e.Forms {
		form = strings.Clone(form)
		switch {
		case e.Context != "":
			domain.SetC(english, strings.Clone(e.Context), form)
		case e.Plural != "":
			domain.SetN(english, strings.Clone(e.Plural), rule.examples[i], form)
		default:
			domain.Set(english, form)
		}
	}
}

// pluralRule is how a language chooses among its plural forms.
type pluralRule struct {
	expression plurals.Expression
	examples   []int // a number that takes each form
}

func (r pluralRule) form(n int) int { return r.expression.Eval(uint32(max(n, -n))) }

// pluralRuleOf reads a header's Plural-Forms. With none, plurals are as in English.
func pluralRuleOf(header string) (rule pluralRule, err error) {
	const english, mostForms, longest = "nplurals=2; plural=(n != 1);", 6, 400
	fault := fmt.Errorf("the header's Plural-Forms must be a rule such as %q", english)
	_, text, found := strings.Cut(header, "Plural-Forms:")
	text, _, _ = strings.Cut(text, "\n")
	if !found {
		text = english
	}
	count, formula, _ := strings.Cut(strings.ReplaceAll(text, " ", ""), ";plural=")
	forms, err := strconv.Atoi(strings.TrimPrefix(count, "nplurals="))
	if err != nil || forms < 1 || forms > mostForms || len(formula) > longest || strings.Contains(formula, "%0") {
		return rule, fault
	}
	defer func() {
		if recover() != nil { // gotext's compiler panics at some slips
			err = fault
		}
	}()
	if rule.expression, err = plurals.Compile(strings.TrimSuffix(formula, ";")); err != nil {
		return rule, fault
	}
	rule.examples = slices.Repeat([]int{-1}, forms)
	for n := range 200 {
		rule.examples[rule.form(n)] = n // a form past the last panics too
	}
	rule.examples[rule.form(1e6)] = 1e6 // Romance languages may have a form for millions
	if slices.Contains(rule.examples, -1) {
		return rule, fault
	}
	return rule, nil
}
