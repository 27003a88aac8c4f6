package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/snake"
	"snakepit/rules/spampede"
)

// How long the first edition stops after a lost life, and after a level or a round.
const (
	firstCrashRest = 1350 * time.Millisecond
	firstTallyRest = 2500 * time.Millisecond
)

// FirstArcade is the options of either game's Arcade, in the first edition.
type FirstArcade struct {
	Game GameID
	// Level is the number in the campaign of Levels[0], or 0 for any other level.
	Level  int
	Levels []*rules.Level
}

// firstCampaigns are read when they are first wanted, and never changed.
var firstCampaigns = sync.OnceValue(func() [GameCount][]*rules.Level {
	return [GameCount][]*rules.Level{Snake: levels.Campaign(rules.ForSnake), Spampede: levels.Campaign(rules.ForSpampede)}
})

// FirstCampaign lists a game's levels in the first edition.
func FirstCampaign(game GameID) []*rules.Level { return firstCampaigns()[game] }

// FirstArcadeFrom is the first edition's campaign, from a level to its end.
func FirstArcadeFrom(game GameID, number int) (FirstArcade, error) {
	campaign := FirstCampaign(game)
	if number < 1 || number > len(campaign) {
		return FirstArcade{}, fmt.Errorf("level must be 1 to %d, not %d", len(campaign), number)
	}
	return FirstArcade{game, number, campaign[number-1:]}, nil
}

// Kind names the rules.
func (o FirstArcade) Kind() Kind { return Kind{o.Game, Arcade, FirstEdition} }

// Table is the campaign's, wherever the run began. A run on any other levels has a table for those.
func (o FirstArcade) Table() Table {
	official, _ := FirstArcadeFrom(o.Game, o.Level) // with no such level, nothing equals it
	return firstTable(o.Kind(), o.Levels, official.Levels)
}

func firstTable(kind Kind, played, official []*rules.Level) Table {
	if slices.EqualFunc(played, official, func(a, b *rules.Level) bool { return a == b || a.Hash() == b.Hash() }) {
		return Table{Kind: kind}
	}
	return Table{Kind: kind, Levels: hashOf(played)}
}

func (o FirstArcade) start(m *Match) error {
	if o.Game == Spampede {
		return cmp.Or(m.Setup.checkSolo(), startSpampede(m, spampede.Options{Mode: spampede.Arcade, Levels: o.Levels}, o.Level))
	}
	return cmp.Or(m.Setup.checkSolo(), startSnake(m, snake.Options{Mode: snake.Arcade, Levels: o.Levels}, o.Level))
}

func levelsPlayed(first, stage int) string {
	if stage == 0 {
		return fmt.Sprintf("level %d", first)
	}
	return fmt.Sprintf("levels %d-%d", first, first+stage)
}

// FirstParty is the options of Party in the first edition, which plays the first of its levels.
type FirstParty struct{ Levels []*rules.Level }

// Kind names the rules.
func (FirstParty) Kind() Kind { return Kind{Snake, Party, FirstEdition} }

// Table is one for the built-in board, and one for each other.
func (o FirstParty) Table() Table {
	return firstTable(o.Kind(), o.Levels, []*rules.Level{levels.PartyBoard()})
}

func (o FirstParty) start(m *Match) error {
	if slices.Max(append([]Player{Human}, m.Setup.Players...)) > Computer {
		return errors.New("each player in a party is human or computer")
	}
	return startSnake(m, snake.Options{Mode: snake.Party, Levels: o.Levels, Seats: len(m.Setup.Players)}, 0)
}
