package levels

import (
	"embed"
	"io/fs"

	"snakepit/rules"
)

//go:embed snake/*.txt spampede/*.txt party/*.txt
var builtin embed.FS

// Campaign returns a game's built-in levels, in the order they are played.
func Campaign(game rules.Audience) []*rules.Level { return readBuiltin(gameWords()[game]) }

// PartyBoard returns the built-in board of Snake Pit Party.
func PartyBoard() *rules.Level { return readBuiltin("party")[0] }

func readBuiltin(folder string) []*rules.Level {
	// The files are part of the program and the tests read them all, so an
	// error here is a broken build.
	files, err := fs.Glob(builtin, folder+"/*.txt")
	if err != nil {
		panic(err)
	}
	campaign := make([]*rules.Level, len(files))
	for i, file := range files {
		data, err := builtin.ReadFile(file)
		if err == nil {
			campaign[i], err = Parse(file, data)
		}
		if err != nil {
			panic(err)
		}
	}
	return campaign
}
