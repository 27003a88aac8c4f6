// Package launch is what the command line hands to the window.
package launch

import (
	"context"
	"io"
	"path/filepath"
	"time"

	"snakepit/internal/games/dotsgame/dotsnet"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/records/lab"
	"snakepit/internal/replay"
	"snakepit/internal/room"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/internal/words"
)

// Options say how to open the window, and what to show first.
type Options struct {
	Home     store.Home
	Machine  settings.Machine
	Settings settings.Settings // with the flags and the locks applied
	Problems []error           // found on the way here, for the player to see
	Stderr   io.Writer
	Now      func() time.Time // the clock, which tests replace

	Words          *words.Catalogue // the language to open in; nil is English
	SystemLanguage string           // what a language setting of "" means; "" is English

	Scale  float64 // 0 to suit the desktop
	Seed   *uint64 // nil for a fresh one each game
	Record string  // where to write each game's replay

	// Lab is the shared score table, or nil.
	Lab records.Folder

	// Diagnose, if set, is told about the devices, and no window opens.
	Diagnose func(topic, format string, args ...any)

	// At most one of these is set. With none, the menu opens.
	Play     *match.Setup
	Replay   *replay.Replay
	Board    *Board
	HostRoom *HostRoom
	JoinRoom *room.Call

	// Network is set when a seat of Play is remote.
	Network *Network
	// Browse looks for games on the network. Tests bring one that stays off it.
	Browse func(context.Context, func([]dotsnet.Found, error))
	// FindRooms is Browse for rooms.
	FindRooms func(context.Context, func([]room.Found, error))
	// RerouteRooms, if set, changes each address that the menus host on or call. Tests stay on loopback with it.
	RerouteRooms func(address string) string
}

// SharedFolder is the lab's score folder. Its Dir is "" if there is none.
func (o Options) SharedFolder() lab.Folder {
	return lab.Folder{
		Dir: o.Machine.SharedScores, Rules: o.Machine.Lab,
		Cache: filepath.Join(o.Home.Cache, "shared-verdicts"), Ledger: filepath.Join(o.Home.Data, "posted.json"),
	}
}

// HostRoom is a room to open, with the window as its big screen.
type HostRoom struct {
	room.Invitation
	Plays bool // the host has a seat too
}

// Board says what a projector shows: a tournament's report, or else the lab's tables.
type Board struct {
	Report      string // the report's folder, or ""
	Contest     string // the name of the only table to show, or ""
	MachineFile string // for telling the admin where to name a folder
}

// Network says how to reach the other player.
type Network struct {
	Hosts       bool
	Address     string // to listen on, or to join
	AcceptFirst bool   // without asking the player
	Player      match.Entrant
	Permit      *match.Permit // for a Player that is a program
	Name        string
}
