package ui

import (
	"fmt"

	"snakepit/internal/enum"
)

// Pager deals a list out in pages.
type Pager[T any] struct {
	All     []T
	PerPage int
	Page    int // from 0
}

// Pages counts them. An empty list has one.
func (p *Pager[T]) Pages() int { return max(len(p.All)-1, 0)/p.PerPage + 1 }

// Turn goes so many pages on or back, round the ends.
func (p *Pager[T]) Turn(by int) { p.Page = enum.Cycle(p.Page, by, p.Pages()) }

// OnPage is the part of the list on show.
func (p *Pager[T]) OnPage() []T {
	return p.All[p.Page*p.PerPage : min((p.Page+1)*p.PerPage, len(p.All))]
}

// Label says which page that is.
func (p *Pager[T]) Label() string { return fmt.Sprintf("Page %d of %d", p.Page+1, p.Pages()) }
