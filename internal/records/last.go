package records

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"strings"

	"snakepit/internal/match"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
)

// EntryKey names an entry of a game's menu, in any language. A mode's entry has the mode's name.
type EntryKey string

// KeyOf is the key of a mode's entry.
func KeyOf(mode match.Mode) EntryKey { return EntryKey(mode.String()) }

// UnmarshalText reads a key. The second release stored the entry's English label instead, whose first word is the key.
func (k *EntryKey) UnmarshalText(text []byte) error {
	word, _, _ := strings.Cut(strings.ToLower(string(text)), " ")
	*k = EntryKey(word)
	return nil
}

// LastPlayed is what the title offers to continue.
type LastPlayed struct {
	Game  match.GameID `json:"game"`
	Entry EntryKey     `json:"entry"`
	Pack  string       `json:"pack,omitempty"`
	// Choices are the options that it was played with, as in match.Table.
	Choices [3]int `json:"choices,omitzero"`
}

func (k *Keeper) lastPath() string { return filepath.Join(k.home.Data, "last-played.json") }

// Last is what was played last, as far as that is known yet.
func (k *Keeper) Last() LastPlayed { return k.last }

// NoteLast remembers what is being played. It is a convenience, so a failure passes in silence.
func (k *Keeper) NoteLast(last LastPlayed) {
	if last == k.last {
		return
	}
	k.last = last
	k.jobs.OnDisk(func() func() {
		if data, err := json.Marshal(last); err == nil {
			_ = store.WriteFile(k.lastPath(), data)
		}
		return nil
	})
}

// LoadLast reads what was played last time.
func (k *Keeper) LoadLast() {
	k.jobs.OnDisk(func() func() {
		var last LastPlayed
		data, err := textfile.Read(k.lastPath(), textfile.Limit{Kind: "a note", Bytes: 1024})
		if err != nil || json.Unmarshal(data, &last) != nil {
			return nil
		}
		return func() { k.last = cmp.Or(k.last, last) }
	})
}
