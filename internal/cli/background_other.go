//go:build !unix

package cli

func runOnInBackground() {}
