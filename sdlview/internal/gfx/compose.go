package gfx

import (
	"os"
	"path/filepath"
)

// CacheComposeTable lets Xlib keep its table of dead keys in a folder, as Compose(5) describes.
// Call it before StartVideo: to parse the table afresh is nearly a third of a launch's work.
func CacheComposeTable(cache string) {
	if os.Getenv("DISPLAY") == "" || os.Getenv("XCOMPOSECACHE") != "" {
		return
	}
	folder := filepath.Join(cache, "compose")
	if filepath.IsAbs(folder) && os.MkdirAll(folder, 0o700) == nil {
		_ = os.Setenv("XCOMPOSECACHE", folder) // without it the launch is only slower
	}
}
