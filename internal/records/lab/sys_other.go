//go:build !unix

package lab

import (
	"errors"
	"os"
)

const openFileFlags, openDirFlags = os.O_RDONLY, os.O_RDONLY

func supported() error {
	return errors.New("shared scores are not supported on this system: they need Unix file ownership")
}

func lstat(string) (status, error) { return status{}, supported() }

func fstat(*os.File) (status, error) { return status{}, supported() }
