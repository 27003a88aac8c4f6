package records

import (
	"encoding/json"
	"path/filepath"

	"snakepit/internal/match"
	"snakepit/internal/store"
	"snakepit/internal/textfile"
)

// Pastime is an entry of a game's menu.
type Pastime struct {
	Game  match.GameID `json:"game"`
	Entry string       `json:"entry"`
}

func (k *Keeper) lastPath() string { return filepath.Join(k.home.Data, "last-played.json") }

// NoteLast remembers what the player chose last. It is a convenience, so a failure passes in silence.
func (k *Keeper) NoteLast(p Pastime) {
	k.jobs.OnDisk(func() func() {
		if data, err := json.Marshal(p); err == nil {
			_ = store.WriteFile(k.lastPath(), data)
		}
		return nil
	})
}

// FindLast calls found with what the player chose last, if that is known.
func (k *Keeper) FindLast(found func(Pastime)) {
	k.jobs.OnDisk(func() func() {
		var p Pastime
		data, err := textfile.Read(k.lastPath(), textfile.Limit{Kind: "a note", Bytes: 1024})
		if err != nil || json.Unmarshal(data, &p) != nil {
			return nil
		}
		return func() { found(p) }
	})
}
