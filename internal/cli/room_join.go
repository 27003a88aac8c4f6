package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"snakepit/internal/cli/command"
	"snakepit/internal/match"
	"snakepit/internal/room"
)

// patienceWithNoWindow is how long to wait for a lost host. In a window, the player decides when to give up.
const patienceWithNoWindow = 10 * time.Second

type joinCommand struct {
	Address string               `arg:"" optional:"" name:"addr" help:"The address on the big screen. The default is the room in the machine's file."`
	Code    *string              `placeholder:"NNNN" help:"The four digits on the big screen."`
	Watch   bool                 `xor:"seat" help:"Only watch."`
	Players []match.Entrant      `xor:"seat" placeholder:"PLAYER" help:"Who plays: human, computer, easy, medium, hard or exec:COMMAND. The default is human, or with --no-window computer."`
	Program command.ProgramFlags `embed:""`
	Room    roomFlags            `embed:""`
}

func (c *joinCommand) Run(w World) error {
	player, err := c.player()
	if err != nil {
		return err
	}
	o, name, err := c.Room.options(w)
	if err != nil {
		return err
	}
	call := room.Call{Address: cmp.Or(c.Address, o.Machine.Room), Name: name, Watch: c.Watch, Player: player, Games: o.Settings.Games, Home: o.Home}
	if call.Address == "" {
		return command.Usagef("give the room's address, which is on its big screen")
	}
	if c.Code != nil {
		if err := room.CheckCode(*c.Code); err != nil {
			return command.Usagef("%w", err)
		}
		call.Code = *c.Code
	}
	if player.Player == match.Program {
		call.Permit = c.Program.Permit(w)
	}
	o.JoinRoom = &call
	if !c.Room.NoWindow {
		return w.Open(o)
	}
	if err := command.CheckAllowed(o); err != nil {
		return err
	}
	w.Warn(o.Problems...)
	call.Patience = patienceWithNoWindow
	return c.attend(w, call)
}

func (c *joinCommand) player() (player match.Entrant, _ error) {
	switch {
	case len(c.Players) > 1:
		return player, command.Usagef("a guest has one seat, so --players takes one player")
	case len(c.Players) == 1:
		player = c.Players[0]
	case c.Room.NoWindow:
		player.Player = match.Computer
	}
	switch {
	case player.Player == match.Expert || player.Player == match.Remote:
		return player, command.Usagef("a room's player is human, computer, easy, medium, hard or exec:COMMAND, not %s", player)
	case player.Player == match.Human && c.Room.NoWindow:
		return player, command.Usagef("a human player needs a window")
	}
	return player, nil
}

// attend takes part in one event, and prints its standings.
func (c *joinCommand) attend(w World, call room.Call) error {
	ctx, stop := untilInterrupted()
	defer stop()
	var told room.State
	var lost bool
	guest, err := room.Attend(ctx, call, func(g *room.Guest) {
		g.Report = func(err error) { w.Warn(err) }
		if g.Joined && told.Phase == "" {
			fmt.Fprintf(w.Stderr, "You are in the room that %s hosts.\n", g.State.Host)
			if me := g.Me(); me != nil && me.Name != call.Name {
				fmt.Fprintf(w.Stderr, "It calls you %s.\n", me.Name)
			}
		}
		switch {
		case g.Trouble == room.HostLost && !lost:
			w.Warn(g.Trouble)
		case g.Trouble == "" && lost:
			fmt.Fprintln(w.Stderr, "The host is back.")
		}
		tellRound(w, told, g.State)
		told, lost = g.State, g.Trouble == room.HostLost
	})
	if errors.Is(err, room.NeedsCode) {
		return errors.New("this room has a code: give the four digits on its big screen with --code")
	}
	if err != nil && ctx.Err() == nil {
		return err
	}
	if err != nil {
		err = errors.New("the event was interrupted")
	}
	return cmp.Or(c.Room.printStandings(w, guest.State), err)
}
