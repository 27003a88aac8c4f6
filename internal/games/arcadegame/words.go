package arcadegame

import "sync"

var builtinText = sync.OnceValue(func() map[string]bool {
	texts := map[string]bool{}
	for game := range ownLevels {
		for _, pack := range builtinPacks(game) {
			for _, level := range pack.Levels {
				texts[level.Name], texts[level.Hint] = true, true
			}
		}
	}
	return texts
})

// IsBuiltinText reports whether a level's name or hint is one of the game's own, and not a player's.
func IsBuiltinText(text string) bool { return builtinText()[text] }
