package handin

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Fingerprint changes with the hand-in's contents, and not with its place or its dates.
// What cannot be read counts as empty; Build reports it.
func (h HandIn) Fingerprint() string {
	sum := sha256.New()
	_ = h.walk(func(name, path string, info fs.FileInfo) error {
		contents := sha256.New()
		if target, err := os.Readlink(path); err == nil {
			fmt.Fprint(contents, target)
		} else if info.Mode().IsRegular() {
			hashFile(contents, path)
		}
		fmt.Fprintf(sum, "%q %x\n", filepath.ToSlash(name), contents.Sum(nil))
		return nil
	})
	return hex.EncodeToString(sum.Sum(nil))
}

func hashFile(sum io.Writer, path string) {
	if file, err := os.Open(path); err == nil {
		defer file.Close()
		_, _ = io.Copy(sum, file)
	}
}

// walk visits the hand-in itself as ".", then all that is in it. It follows no link inside.
func (h HandIn) walk(visit func(name, path string, info fs.FileInfo) error) error {
	root, err := filepath.EvalSymlinks(h.Path)
	if err != nil {
		return err
	}
	return filepath.Walk(root, func(path string, info fs.FileInfo, err error) error {
		if err != nil {
			return err
		}
		if info.IsDir() && info.Name() == pythonCache {
			return filepath.SkipDir
		}
		name, err := filepath.Rel(root, path)
		if err != nil {
			return err
		}
		return visit(name, path, info)
	})
}
