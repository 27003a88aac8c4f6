// Package dotscli is Dots on the command line: its flags, its record, and the analyse command.
package dotscli

import (
	"cmp"
	"slices"

	"snakepit/internal/cli/command"
	"snakepit/internal/cli/launch"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/match"
	"snakepit/internal/settings"
)

// Flags choose a match.
type Flags struct {
	Rows    *int            `placeholder:"1-20" help:"Rows of boxes."`
	Cols    *int            `placeholder:"1-20" help:"Columns of boxes."`
	Box     *int            `placeholder:"PX" help:"The side of a box, 20 to 120."`
	Names   []string        `placeholder:"A,B" help:"The players' names."`
	Players []match.Entrant `placeholder:"A,B" help:"Two to four of human, easy, medium, hard, expert and exec:COMMAND."`
}

// About names the game.
func (Flags) About() command.About {
	return command.About{ID: dotsgame.ID, Play: "Play Dots.", Simulate: "Simulate Dots. The first move goes round the seats.", Tournament: "Rank players at Dots. Every pair meets, so --players may name any number."}
}

// Entrants are those that --players names.
func (f Flags) Entrants() []match.Entrant { return f.Players }

// Setup describes the match.
func (f Flags) Setup(s *settings.Settings, usual match.Player) (match.Setup, []error, error) {
	command.Override(&s.DotsRows, f.Rows)
	command.Override(&s.DotsCols, f.Cols)
	command.Override(&s.DotsBox, f.Box)
	if f.Box != nil && (s.DotsBox < settings.SmallestBox || s.DotsBox > settings.LargestBox) {
		return match.Setup{}, nil, command.Usagef("--box must be %d to %d, not %d", settings.SmallestBox, settings.LargestBox, s.DotsBox)
	}
	switch {
	case f.Players != nil:
		s.DotsPlayers = command.PlayersOf(f.Players)
		for seat, player := range s.DotsPlayers {
			if player == match.Program { // the settings cannot name a program; Admit gives it its seat back
				s.DotsPlayers[seat] = match.Computer
			}
		}
	case f.Names != nil || usual != match.Human:
		s.DotsPlayers = slices.Repeat([]match.Player{usual}, max(len(f.Names), 2))
	}
	if slices.Contains(command.PlayersOf(f.Players), match.Remote) {
		return match.Setup{}, nil, command.Usagef("for a remote player, use --host or --join")
	}
	if len(f.Names) > max(len(s.DotsPlayers), 2) {
		return match.Setup{}, nil, command.Usagef("--names has more names than there are players")
	}
	if f.Names != nil {
		s.DotsNames = nil
	}
	for _, name := range f.Names {
		if err := match.CheckName(name); err != nil {
			return match.Setup{}, nil, command.Usagef("--names: %w", err)
		}
		s.DotsNames = append(s.DotsNames, match.CleanName(name))
	}
	return s.Dots(), nil, nil
}

// ForTournament gives --names to --players.
func (f Flags) ForTournament() ([]string, error) {
	if len(f.Names) > len(f.Players) {
		return nil, command.Usagef("--names has more names than --players has players")
	}
	return f.Names, nil
}

// Play is the play command, which can also reach across the network.
type Play struct {
	Game    Flags                `embed:""`
	Host    bool                 `help:"Wait for a player across the network, and accept the first."`
	Listen  string               `placeholder:"ADDR" help:"Host on this address, not on port 7437 of every interface."`
	Join    string               `placeholder:"ADDR" help:"Join the game at this address."`
	Program command.ProgramFlags `embed:""`
	Window  command.WindowFlags  `embed:"" group:"Window"`
}

// Run opens the window on the game.
func (c *Play) Run(w command.World) error {
	hosts := c.Host || c.Listen != ""
	if !hosts && c.Join == "" {
		return command.StartPlaying(w, c.Window, c.Program, c.Game, nil)
	}
	if hosts && c.Join != "" {
		return command.Usagef("--join cannot go with --host or --listen")
	}
	if len(c.Game.Players) > 2 || len(c.Game.Names) > 2 {
		return command.Usagef("a game across the network has two players")
	}
	if slices.Contains(command.PlayersOf(c.Game.Players), match.Remote) {
		return command.Usagef("--players names who plays at this machine; the other seat is remote already")
	}
	// Of two players or names, the host takes the first and the guest the second.
	seat := 1
	if hosts {
		seat = 0
	}
	player := match.Entrant{Player: match.Human}
	if given := c.Game.Players; len(given) > 0 {
		player = given[min(seat, len(given)-1)]
	}
	c.Game.Players = nil
	return command.StartPlaying(w, c.Window, c.Program, c.Game, func(o *launch.Options) {
		name := o.Settings.NetworkName()
		if given := c.Game.Names; len(given) > 0 {
			name = cmp.Or(match.CleanName(given[min(seat, len(given)-1)]), name)
		}
		o.Network = &launch.Network{Hosts: hosts, Address: c.Listen + c.Join, AcceptFirst: true, Player: player, Permit: c.Program.Permit(w), Name: name}
		o.Play.Players = []match.Player{match.Remote, match.Remote}
		o.Play.Players[seat] = player.Player
	})
}
