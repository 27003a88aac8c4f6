package room

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
	"snakepit/internal/words"
)

const (
	eveningVersion = 1
	eveningFile    = "evening.json"
	// A host that is restarted later than this starts another evening.
	eveningLasts = 12 * time.Hour
)

// Evening is what a host keeps on its disk after each round, and can go on with.
type Evening struct {
	Version   int            `json:"version"`
	Began     time.Time      `json:"began"`
	Saved     time.Time      `json:"saved"`
	OldCode   string         `json:"code"` // the room's, when it was saved
	State     State          `json:"state"`
	Plan      Plan           `json:"plan"`
	Events    int            `json:"events"`
	Tokens    map[string]int `json:"tokens"` // each guest's secret, and the seat that it claims
	LastID    int            `json:"last_id"`
	HostPlays bool           `json:"host_plays"`
	// WatchToken lets those who were watching back through a closed door.
	WatchToken string `json:"watch_token"`
}

func roomsDir(home store.Home) string { return filepath.Join(home.Data, "rooms") }

func newEvening(inv Invitation) Evening {
	e := Evening{Version: eveningVersion, Began: time.Now(), Tokens: map[string]int{}}
	if inv.Evening != nil {
		e = *inv.Evening
		e.Tokens = maps.Clone(e.Tokens)
		e.State.Players = slices.Clone(e.State.Players)
	}
	e.WatchToken = cmp.Or(e.WatchToken, newToken())
	e.State.Host = match.CleanName(inv.Name)
	e.State.Phase = Lobby
	for i := range e.State.Players {
		e.State.Players[i].Away, e.State.Players[i].InRound = true, false
	}
	return e
}

// LastEvening reads the evening that this user was hosting. It is nil if there has been none lately.
func LastEvening(home store.Home) (*Evening, error) {
	paths, _ := fs.Glob(os.DirFS(roomsDir(home)), "*/"+eveningFile) // the pattern is good, and the folders' names sort by time
	if len(paths) == 0 {
		return nil, nil
	}
	path := filepath.Join(roomsDir(home), paths[len(paths)-1])
	data, err := textfile.Read(path, textfile.Limit{Kind: "an evening", Bytes: 4 << 20})
	if err != nil {
		return nil, err
	}
	var e Evening
	err = json.Unmarshal(data, &e)
	switch {
	case e.Version > eveningVersion:
		return nil, textfile.About(path, replay.ErrNewer)
	case err != nil:
		return nil, textfile.About(path, err)
	case time.Since(e.Saved) > eveningLasts:
		return nil, nil
	case !e.isValid():
		return nil, textfile.About(path, errors.New("it is not an evening's file"))
	}
	e.State.cleanNames()
	if err := e.Plan.Check(); err != nil {
		return nil, textfile.About(path, err)
	}
	return &e, nil
}

func (e *Evening) isValid() bool {
	seatsAreCounted := !slices.ContainsFunc(e.State.Players, func(p Player) bool { return p.ID > e.LastID })
	planFits := e.State.Event == e.Plan.Event && e.Events >= 0
	return planFits && e.Tokens != nil && e.State.isValid() && seatsAreCounted && (e.OldCode == "" || CheckCode(e.OldCode) == nil)
}

// save writes the standings and the round's runs, after all earlier writes and off the host's goroutine.
func (h *Host) save() {
	dir := filepath.Join(roomsDir(h.invitation.Home), h.Began.UTC().Format("20060102-150405"))
	h.Saved, h.OldCode = time.Now(), h.Code()
	standings, problem := json.Marshal(h.Evening)
	runs := h.runs()
	previous, done := h.lastWrite, make(chan struct{})
	h.lastWrite = done
	go func() {
		defer close(done)
		if previous != nil {
			<-previous
		}
		problem = cmp.Or(problem, store.WritePrivate(filepath.Join(dir, eveningFile), standings))
		for name, run := range runs {
			problem = cmp.Or(problem, records.WriteReplay(filepath.Join(dir, name), run))
			if h.invitation.Replays != "" {
				problem = cmp.Or(problem, records.WriteReplay(filepath.Join(h.invitation.Replays, name), run))
			}
		}
		if problem != nil && h.invitation.Report != nil {
			h.invitation.Report(words.Say("cannot keep the round: %s", problem))
		}
	}()
}

// runs has the round's counted runs, by the names of their files.
func (h *Host) runs() map[string]*replay.Replay {
	runs := map[string]*replay.Replay{}
	round := fmt.Sprintf("%s-%s%d-round%02d", h.Began.Format("20060102-1504"), h.State.Event, h.Events, h.State.Round)
	for _, p := range h.State.Players {
		if run := h.round.Recording(p); run != nil {
			runs[fmt.Sprintf("%s-%02d-%s.replay", round, p.ID, safeFileName(p.Name))] = run
		}
	}
	for i, heat := range h.round.Heats {
		runs[fmt.Sprintf("%s-heat%d.replay", round, i+1)] = replay.Of(heat.Match, h.State.Host, time.Now())
	}
	return runs
}

// safeFileName keeps only a name's letters and digits, which any file system takes.
func safeFileName(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "_")
}
