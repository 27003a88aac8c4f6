// Package snakegame is Snake Pit Classic, and the rules that the first edition's other modes share with it.
package snakegame

import (
	"cmp"
	"fmt"
	"strings"

	"snakepit/internal/match"
	"snakepit/internal/words"
	"snakepit/rules/snake"
)

// ID names Snake Pit.
const ID match.GameID = "snake"

// Kinds declares Classic.
func Kinds() []match.Traits {
	return []match.Traits{{Kind: Classic{}.Kind(), Read: match.ReadOptions(Classic{}), Solo: true, Variant: variant}}
}

// Classic is the options of Snake Pit Classic.
type Classic struct {
	Speed  int  `json:"speed,omitempty"`
	Growth int  `json:"growth,omitempty"`
	Apples int  `json:"apples,omitempty"`
	Rivals int  `json:"rivals,omitempty"`
	Wide   bool `json:"wide,omitempty"`
}

// Kind names the rules.
func (Classic) Kind() match.Kind {
	return match.Kind{Game: ID, Mode: match.Classic, Edition: match.FirstEdition}
}

// Table is one for each choice of rivals, width and apples.
func (o Classic) Table() match.Table {
	return match.Table{Kind: o.Kind(), Choices: [...]int{o.Rivals, match.Choice(o.Wide), o.Apples}}
}

func variant(c *words.Catalogue, t match.Table) string {
	rivals, wide, apples := t.Choices[0], t.Choices[1], t.Choices[2]
	list := []string{c.N(apples, "%d apple", "%d apples")}
	if rivals > 0 {
		list = append(list, c.N(rivals, "%d rival", "%d rivals"))
	}
	if wide > 0 {
		list = append(list, c.C("in a list of options: a wide snake", "wide"))
	}
	return strings.Join(list, ", ")
}

// Fingerprint is every option.
func (o Classic) Fingerprint() string {
	return fmt.Sprint(o.Speed, o.Growth, o.Apples, o.Rivals, o.Wide)
}

// Start makes the rules.
func (o Classic) Start(setup *match.Setup) (match.Rules, error) {
	options := snake.Options{Mode: snake.Classic, Speed: o.Speed, Growth: o.Growth, Apples: o.Apples, Rivals: o.Rivals, Wide: o.Wide}
	game, err := Start(setup, options, 0)
	return game, cmp.Or(setup.CheckSolo(), err)
}
