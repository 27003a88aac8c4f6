package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"snakepit/internal/cli/command"
	"snakepit/internal/cli/launch"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/arcadegame/arcadecli"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/room"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
	"snakepit/internal/words"
)

type hostCommand struct {
	Listen     string             `placeholder:"ADDR" help:"Host on this address, not on port 7438 of every interface."`
	Code       *string            `xor:"code" placeholder:"NNNN" help:"The four digits that let a guest in. The default is drawn at random."`
	NoCode     bool               `xor:"code" help:"Let anyone in."`
	Event      room.Event         `default:"cup" enum:"cup,pit" placeholder:"EVENT" help:"What to play: cup or pit."`
	Cup        *room.Grade        `placeholder:"GRADE" help:"A ready-made Cup: easy (the default), middling or hard."`
	Pack       arcadecli.PackFlag `embed:""`
	Rounds     int                `default:"3" placeholder:"N" help:"How many rounds, from 1 to 20. The default is 3."`
	RoundTime  time.Duration      `default:"90s" placeholder:"TIME" help:"How long a round of a Cup lasts, from 1s to 10m. The default is 90s."`
	Knockout   bool               `help:"The last fifth drop out after each round."`
	SlowAssist []string           `placeholder:"NAME" help:"Cup: these players have half the pace and twice the time."`
	Fill       *int               `placeholder:"N" help:"Pit: make each heat up to N snakes with computers. The default is 6."`
	StartAt    int                `placeholder:"N" help:"Begin once N players have joined."`
	Replays    string             `placeholder:"DIR" help:"Write each counted run in a folder."`
	Resume     bool               `help:"Go on with the last evening: its points, its code and any unfinished event."`
	Play       bool               `help:"Take a seat too."`
	Room       roomFlags          `embed:""`
}

func (c *hostCommand) Run(w World) error {
	switch {
	case c.StartAt < 0 || c.StartAt > room.MaxPlayers:
		return command.Usagef("--start-at must be 1 to %d, not %d", room.MaxPlayers, c.StartAt)
	case c.Cup != nil && c.Pack.Name != "":
		return command.Usagef("--cup cannot go with --pack")
	case c.Cup != nil && c.Event == room.Pit:
		return command.Usagef("--cup is for a Cup, not for the Pit")
	case c.SlowAssist != nil && c.Event == room.Pit:
		return command.Usagef("--slow-assist is for a Cup: in the Pit, all move together")
	case c.Fill != nil && c.Event == room.Cup:
		return command.Usagef("--fill is for the Pit, not for a Cup")
	case c.Play && c.Room.NoWindow:
		return command.Usagef("--play needs a window")
	}
	o, name, err := c.Room.options(w)
	if err != nil {
		return err
	}
	o.HostRoom = &launch.HostRoom{Plays: c.Play}
	if err := command.CheckAllowed(o); err != nil {
		return err
	}
	if o.HostRoom.Invitation, err = c.invitation(&o, name); err != nil {
		return err
	}
	if !c.Room.NoWindow {
		return w.Open(o)
	}
	w.Warn(o.Problems...)
	return c.hostWithNoWindow(w, o.HostRoom.Invitation)
}

func (c *hostCommand) invitation(o *launch.Options, name string) (inv room.Invitation, err error) {
	inv = room.Invitation{Address: c.Listen, Name: name, Code: room.NewCode(), Home: o.Home, Replays: c.Replays, StartAt: c.StartAt}
	if c.Code != nil {
		if err := room.CheckCode(*c.Code); err != nil {
			return inv, command.Usagef("%w", err)
		}
	}
	for _, name := range c.SlowAssist {
		if err := match.CheckName(name); err != nil {
			return inv, command.Usagef("--slow-assist: %w", err)
		}
		inv.SlowAssist = append(inv.SlowAssist, match.CleanName(name))
	}
	inv.Plan = room.Plan{Event: c.Event, Rounds: c.Rounds, RoundTime: c.RoundTime, Knockout: c.Knockout}
	if c.Event == room.Pit {
		err = c.planPit(o, &inv.Plan)
	} else {
		inv.Plan.Playlist, err = c.playlist(o)
	}
	if err != nil {
		return inv, err
	}
	if err := inv.Plan.Check(); err != nil {
		return inv, command.Usagef("%w", err)
	}
	if c.Resume {
		inv.Evening, err = room.LastEvening(o.Home)
		if inv.Evening == nil {
			return inv, cmp.Or(err, errors.New("there is no evening to go on with: no round has been finished here in the last 12 hours"))
		}
		inv.Code = inv.Evening.OldCode
	}
	command.Override(&inv.Code, c.Code)
	if c.NoCode {
		inv.Code = ""
	}
	if c.Replays != "" {
		if err := os.MkdirAll(c.Replays, 0o777); err != nil {
			return inv, textfile.About(c.Replays, err)
		}
	}
	return inv, nil
}

// planPit takes a pack's levels as arenas.
func (c *hostCommand) planPit(o *launch.Options, plan *room.Plan) error {
	plan.Fill = room.UsualFill
	command.Override(&plan.Fill, c.Fill)
	if err := o.Settings.Allows(snakegame.ID); err != nil {
		return err
	}
	if c.Pack.Name == "" {
		return nil
	}
	arenas, warnings, err := store.LoadPack(c.Pack.Name)
	plan.Arenas = arenas
	o.Problems = append(o.Problems, warnings...)
	return err
}

// playlist has only boards of the games that are on offer.
func (c *hostCommand) playlist(o *launch.Options) (list room.Playlist, _ error) {
	offered := o.Settings.Games
	switch {
	case c.Pack.Name == "":
		grade := room.Easy
		command.Override(&grade, c.Cup)
		list = room.ReadyMade(grade, offered)
	case strings.EqualFold(c.Pack.Name, arcadegame.Originals):
		list = room.Originals(offered)
	default:
		levels, warnings, err := c.Pack.Levels()
		if err != nil {
			return nil, err
		}
		o.Problems = append(o.Problems, warnings...)
		list = room.FromPack(match.CleanName(store.PackName(c.Pack.Name)), levels)
		list = slices.DeleteFunc(list, func(board match.Options) bool { return !slices.Contains(offered, board.Kind().Game) })
	}
	if len(list) == 0 {
		return nil, errors.New("the games that this Cup needs are turned off on this machine")
	}
	return list, nil
}

// hostWithNoWindow runs one event, and prints its standings.
func (c *hostCommand) hostWithNoWindow(w World, inv room.Invitation) error {
	ctx, stop := untilInterrupted()
	defer stop()
	// A slow terminal must not hold up the room, so the callbacks only leave their news for the loop below to print.
	var latest atomic.Pointer[room.State]
	changed, problems := make(chan struct{}, 1), make(chan error, room.MaxRounds)
	inv.Changed = func(s room.State) {
		latest.Store(&s)
		offer(changed, struct{}{})
	}
	inv.Report = func(err error) { offer(problems, err) }
	var state room.State
	if inv.Evening != nil {
		state = inv.Evening.State
	}
	host, err := room.Open(inv)
	if err != nil {
		return err
	}
	tellHowToJoin(w, host, inv.StartAt)

	var told room.State
	var failure error
	enter := enterPresses(ctx, w.Stdin)
	for told.Phase != room.Podium && ctx.Err() == nil {
		select {
		case <-changed:
			now := *latest.Load()
			tellArrivals(w, told, now)
			tellRound(w, told, now)
			told = now
		case <-enter:
			begin(w, host, told, inv.Plan)
		case err := <-problems:
			w.Warn(err)
			failure = command.ErrReported
		case <-ctx.Done():
		}
	}
	host.Close()
	for len(problems) > 0 {
		w.Warn(<-problems)
		failure = command.ErrReported
	}
	if told.Phase != room.Podium {
		failure = errors.New("the event was interrupted")
	}
	command.Override(&state, latest.Load())
	return cmp.Or(c.Room.printStandings(w, state), failure)
}

func tellHowToJoin(w World, host *room.Host, startAt int) {
	fmt.Fprintf(w.Stderr, "The room is open at %s\n", strings.Join(host.Addresses(), " and "))
	if host.Code() == "" {
		fmt.Fprintln(w.Stderr, "It has no code.")
	} else {
		fmt.Fprintf(w.Stderr, "Its code is %s\n", host.Code())
	}
	if startAt == 0 {
		fmt.Fprintln(w.Stderr, "Press Enter to begin.")
	} else {
		fmt.Fprintf(w.Stderr, "It begins with %s, or when you press Enter.\n", words.Count(startAt, "%d player", "%d players"))
	}
}

// begin answers a press of Enter.
func begin(w World, host *room.Host, state room.State, plan room.Plan) {
	switch {
	case state.Present() == 0:
		fmt.Fprintln(w.Stderr, "Nobody has joined yet.")
	case state.Unfinished():
		host.Next()
	case state.Phase == room.Lobby:
		_ = host.Start(plan) // it fails only for a bad plan, and invitation checked this one
	}
}

// enterPresses has a value for each line that is read.
func enterPresses(ctx context.Context, in io.Reader) <-chan struct{} {
	presses := make(chan struct{}, 1)
	if in == nil {
		return presses
	}
	runOnInBackground()
	go func() {
		lines := bufio.NewScanner(in)
		for ctx.Err() == nil && lines.Scan() {
			offer(presses, struct{}{})
		}
	}()
	return presses
}

// offer sends a value if there is room for it.
func offer[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}
