package cli

import (
	"context"
	"fmt"
	"os/signal"
	"text/tabwriter"

	"snakepit/internal/cli/command"
	"snakepit/internal/cli/launch"
	"snakepit/internal/match"
	"snakepit/internal/room"
)

type roomCommand struct {
	Host hostCommand `cmd:"" help:"Open a room, with this screen as its big screen."`
	Join joinCommand `cmd:"" help:"Join a room."`
}

// roomFlags are those that a host and a guest share.
type roomFlags struct {
	Name     string              `placeholder:"NAME" help:"What the room calls you."`
	NoWindow bool                `help:"Need no display, and end by printing the standings."`
	JSON     bool                `name:"json" xor:"format" help:"With --no-window, print one JSON object for each player."`
	CSV      bool                `name:"csv" xor:"format" help:"With --no-window, print CSV, with a header."`
	Screen   command.ScreenFlags `embed:"" group:"Window"`
	Mute     bool                `group:"Window" help:"Make no sound."`
}

// options reads the settings, and finds the name to go by.
func (f roomFlags) options(w World) (_ launch.Options, name string, _ error) {
	if (f.JSON || f.CSV) && !f.NoWindow {
		return launch.Options{}, "", command.Usagef("--json and --csv go with --no-window")
	}
	if err := match.CheckName(f.Name); err != nil {
		return launch.Options{}, "", command.Usagef("--name: %w", err)
	}
	o, err := command.WindowFlags{ScreenFlags: f.Screen, Mute: f.Mute}.Options(w)
	name = match.CleanName(f.Name)
	if name == "" {
		name = o.Settings.RoomName()
	}
	return o, name, err
}

// untilInterrupted is a context that ends when the user or the system asks the program to.
func untilInterrupted() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), launch.EndingSignals()...)
}

// roomRow is a player's standing as scripts see it.
type roomRow struct {
	Rank       int    `json:"rank"`
	Name       string `json:"name"`
	Points     int    `json:"points"`
	Evening    int    `json:"evening"`
	SlowAssist bool   `json:"slow_assist,omitempty"`
}

func (f roomFlags) printStandings(w World, state room.State) error {
	var rows []roomRow
	for _, s := range state.Standings() {
		rows = append(rows, roomRow{s.Rank, s.Name, s.Points, s.Evening, s.Assisted})
	}
	switch {
	case f.JSON:
		return command.PrintJSON(w, rows...)
	case f.CSV:
		return command.PrintCSV(w, "rank,name,points,evening,slow_assist", rows, func(r roomRow) []any {
			return []any{r.Rank, command.AsText(r.Name), r.Points, r.Evening, r.SlowAssist}
		})
	}
	// The name is last, where its width cannot upset the columns.
	table := tabwriter.NewWriter(w.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "Rank\tPoints\tEvening\t  Name")
	for _, r := range rows {
		fmt.Fprintf(table, "%d\t%d\t%d\t  %s\n", r.Rank, r.Points, r.Evening, markedName(r.Name, r.SlowAssist))
	}
	return table.Flush()
}

func markedName(name string, slowAssist bool) string {
	if slowAssist {
		return name + " (Slow assist)"
	}
	return name
}

// tellArrivals says who has come and gone between two states of a room.
func tellArrivals(w World, before, now room.State) {
	for _, p := range now.Players {
		old := before.Player(p.ID)
		wasHere := old != nil && !old.Away
		switch {
		case !wasHere && !p.Away:
			fmt.Fprintf(w.Stderr, "%s is here.\n", markedName(p.Name, p.SlowAssist))
		case wasHere && p.Away:
			fmt.Fprintf(w.Stderr, "%s has gone.\n", p.Name)
		}
	}
}

// tellRound says when a round has begun or ended.
func tellRound(w World, before, now room.State) {
	if now.Phase == before.Phase {
		return
	}
	switch now.Phase {
	case room.Playing:
		fmt.Fprintf(w.Stderr, "Round %d of %d has begun.\n", now.Round, now.Rounds)
	case room.Results:
		fmt.Fprintf(w.Stderr, "Round %d of %d is over.\n", now.Round, now.Rounds)
		for _, p := range now.Players {
			if p.Place == 1 && p.Score > 0 {
				fmt.Fprintf(w.Stderr, "%s came first, with a score of %d.\n", markedName(p.Name, p.Slow), p.Score)
			}
		}
	}
}
