package launch

import (
	"context"

	"snakepit/internal/records"
	"snakepit/internal/records/lab"
	"snakepit/internal/settings"
)

// LiveFolder is the lab's folder under rules that may change while the window is open.
type LiveFolder struct {
	lab.Folder
	Live *settings.LiveLab
}

func (f LiveFolder) now() lab.Folder {
	f.Rules = f.Live.Current()
	return f.Folder
}

// Read reads the tables under the current rules.
func (f LiveFolder) Read(ctx context.Context, progress func(records.Tables)) (records.Tables, error) {
	return f.now().Read(ctx, progress)
}

// Post posts the player's scores under the current rules.
func (f LiveFolder) Post(ctx context.Context, own records.Tables) error {
	return f.now().Post(ctx, own)
}

// Wants reports whether the current rules would take a run.
func (f LiveFolder) Wants(v records.Verdict) bool { return f.now().Wants(v) }
