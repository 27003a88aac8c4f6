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

// Read is that of lab.Folder.
func (f LiveFolder) Read(ctx context.Context, progress func(records.Tables)) (records.Tables, error) {
	return f.now().Read(ctx, progress)
}

// Post is that of lab.Folder.
func (f LiveFolder) Post(ctx context.Context, own records.Tables) error {
	return f.now().Post(ctx, own)
}

// Wants is that of lab.Folder.
func (f LiveFolder) Wants(v records.Verdict) bool { return f.now().Wants(v) }
