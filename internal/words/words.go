// Package words puts what a player reads into their language, from gettext catalogues.
// The English sentence is the key. `make template` finds each one by the names of the functions here.
package words

import (
	"errors"
	"fmt"
	"slices"

	"github.com/leonelquinteros/gotext"
)

// Catalogue is one language's sentences. A nil one is English.
type Catalogue struct {
	domain *gotext.Domain
}

// Mark has a sentence put in the template, for T to translate when it is shown.
func Mark(text string) string { return text }

// T translates a sentence, or a format that the caller will fill. It allocates nothing.
func (c *Catalogue) T(text string) string {
	if c == nil || text == "" { // the empty key holds the catalogue's header
		return text
	}
	get := c.domain.Get // called by another name, or vet takes the text for a format
	return get(text)
}

// C is T for words that mean different things in different places.
func (c *Catalogue) C(context, text string) string {
	if c == nil {
		return text
	}
	get := c.domain.GetC
	return get(text, context)
}

// Plural is T for a format that depends on a number.
func (c *Catalogue) Plural(n int, one, many string) string {
	switch {
	case c != nil && c.domain.IsTranslatedN(one, n):
		return c.domain.GetN(one, many, n)
	case n == 1:
		return one
	}
	return many
}

// F translates a format and fills it. An argument that is a Phrase is translated too.
func (c *Catalogue) F(format string, args ...any) string { return c.fill(c.T(format), args) }

// N is F for a format that depends on a number. With no arguments, the number is the only one.
func (c *Catalogue) N(n int, one, many string, args ...any) string {
	if len(args) == 0 {
		args = []any{n}
	}
	return c.fill(c.Plural(n, one, many), args)
}

func (c *Catalogue) fill(format string, args []any) string {
	if len(args) == 0 {
		return format
	}
	args = slices.Clone(args)
	for i, arg := range args {
		if err, isError := arg.(error); isError {
			args[i] = c.Explain(err)
		}
	}
	return fmt.Sprintf(format, args...)
}

// Phrase is a sentence that is not yet in any language, from code that serves both the window and the command line.
// It prints as English, and can be returned as an error.
type Phrase struct {
	one, many string
	n         int
	args      []any
}

// Say makes a phrase of a format and its arguments, as F takes them.
func Say(format string, args ...any) *Phrase { return &Phrase{one: format, args: args} }

// Count makes a phrase that depends on a number, as N takes it.
func Count(n int, one, many string, args ...any) *Phrase { return &Phrase{one, many, n, args} }

// Of translates a phrase. A nil one says nothing.
func (c *Catalogue) Of(p *Phrase) string {
	switch {
	case p == nil:
		return ""
	case p.many != "":
		return c.N(p.n, p.one, p.many, p.args...)
	}
	return c.fill(c.T(p.one), p.args)
}

func (p *Phrase) String() string { return (*Catalogue)(nil).Of(p) }
func (p *Phrase) Error() string  { return p.String() }

// Unwrap gives the errors among the arguments.
func (p *Phrase) Unwrap() (causes []error) {
	for _, arg := range p.args {
		if err, isError := arg.(error); isError {
			causes = append(causes, err)
		}
	}
	return causes
}

// Explain translates an error as far as it can be: the system's own causes stay as they are.
func (c *Catalogue) Explain(err error) string {
	text := err.Error()
	if p, says := errors.AsType[*Phrase](err); says && p.String() == text {
		return c.Of(p)
	}
	return c.T(text)
}
