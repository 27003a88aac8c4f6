package cli

import (
	"snakepit/internal/cli/command"
	"snakepit/internal/games/dotsgame/dotscli"
	"snakepit/internal/games/snakegame/snakecli"
	"snakepit/internal/games/spampedegame/spampedecli"
)

// allGames lists the games, each with its flags and its play command.
func allGames() []game {
	return []game{
		register[snakecli.Flags, command.Play[snakecli.Flags]](),
		register[spampedecli.Flags, command.Play[spampedecli.Flags]](),
		register[dotscli.Flags, dotscli.Play](),
	}
}

// ownCommands are those that belong to one game.
type ownCommands struct {
	Analyse dotscli.Analyse `cmd:"" aliases:"analyze" help:"Print the best move for Dots positions, or judge each line of a replay."`
}

// recordFlag is the flag of scores that belongs to one game.
type recordFlag = dotscli.RecordFlag
