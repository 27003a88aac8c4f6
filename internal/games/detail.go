package games

import (
	"cmp"
	"regexp"
	"strconv"
	"sync"

	"snakepit/internal/words"
)

var digits = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+`) })

// Detail translates a score's detail, such as "levels 3-5". A score keeps it in English, because scripts read it.
func Detail(c *words.Catalogue, english string) string {
	return cmp.Or(c.Of(phraseOf(english)), english)
}

// phraseOf finds the sentence that says the same with the same numbers, or nil.
func phraseOf(english string) *words.Phrase {
	var n [3]int
	for i, number := range digits().FindAllString(english, len(n)) {
		n[i], _ = strconv.Atoi(number) // one too large matches no sentence
	}
	for _, phrase := range []*words.Phrase{
		// Translators: how a score was made. A chain is apples eaten in quick succession.
		words.Count(n[0], "%d apple, chain %d", "%d apples, chain %d", n[0], n[1]),
		// Translators: seconds and tenths, then the longest chain of apples.
		words.Say("%d.%d s, chain %d", n[0], n[1], n[2]),
		words.Say("level %d", n[0]),
		words.Say("levels %d-%d", n[0], n[1]),
		// Translators: the length that the centipede reached.
		words.Say("%d long", n[0]),
		words.Say("speed %d, growth %d", n[0], n[1]),
		// Translators: the last two numbers count rounds.
		words.Count(n[0], "%d player, won %d of %d", "%d players, won %d of %d", n[0], n[1], n[2]),
	} {
		if phrase.String() == english {
			return phrase
		}
	}
	return nil
}
