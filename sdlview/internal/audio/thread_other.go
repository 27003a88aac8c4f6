//go:build !linux

package audio

func prepareThread() {}
