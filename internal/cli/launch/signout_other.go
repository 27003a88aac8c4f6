//go:build !windows

package launch

// OnSignOut does nothing where signing out sends one of the EndingSignals.
func OnSignOut(func()) {}
