//go:build !windows

package launch

func desktopLocales() []string { return nil }
