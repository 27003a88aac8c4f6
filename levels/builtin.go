package levels

import (
	"embed"
	"io/fs"

	"snakepit/internal/store/textfile"
	"snakepit/rules"
)

//go:embed snake/*.txt spampede/*.txt coils/*.txt party/*.txt pit/*.txt originals
var builtin embed.FS

// Arcade returns a game's built-in levels, in the order they are played.
func Arcade(game rules.Audience) []*rules.Level { return readBuiltin(gameWords()[game]) }

// Coils returns Snake Pit's bonus levels, whose medals are won by coiling.
func Coils() []*rules.Level { return readBuiltin("coils") }

// Arenas returns the built-in arenas of Party.
func Arenas() []*rules.Level { return readBuiltin("party") }

// PitArenas returns the built-in arenas of the Pit, those for the fewest players first.
func PitArenas() []*rules.Level { return readBuiltin("pit") }

// Campaign returns a game's levels in the first edition, which are the pack "originals".
func Campaign(game rules.Audience) []*rules.Level {
	return readBuiltin("originals/" + gameWords()[game])
}

// PartyBoard returns the board of Snake Pit Party in the first edition.
func PartyBoard() *rules.Level { return readBuiltin("originals/party")[0] }

// noCheck replaces Check for the built-in levels: the tests check them, and it is most of the time that reading takes.
func noCheck(*rules.Level) []Flaw { return nil }

func readBuiltin(folder string) []*rules.Level {
	// The files are part of the program and the tests check them all, so an
	// error here is a broken build.
	files, err := fs.Glob(builtin, folder+"/*.txt")
	if err != nil {
		panic(err)
	}
	campaign := make([]*rules.Level, len(files))
	for i, file := range files {
		data, err := builtin.ReadFile(file)
		if err == nil {
			campaign[i], err = newParser(file, textfile.Decode(data)).parse(noCheck)
		}
		if err != nil {
			panic(err)
		}
	}
	return campaign
}
