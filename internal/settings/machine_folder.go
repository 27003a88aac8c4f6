package settings

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"snakepit/internal/store/textfile"
)

const contestsKey Key = "contests"

// folderPatience is how long the program waits, as it starts, for a folder on the network.
const folderPatience = 2 * time.Second

// LiveLab is the lab's rules with those of the teacher's folder, which may change while the program runs.
type LiveLab struct {
	folders []string
	base    Lab // from the machine's file
	list    func(dir string) ([]os.DirEntry, error)
	current atomic.Pointer[Lab]
}

// Current is the rules as they were last read.
func (l *LiveLab) Current() Lab { return *l.current.Load() }

// Reload reads the folder again. It blocks for as long as a network folder does not answer.
func (l *LiveLab) Reload() (problems []error) {
	lab := Lab{}.Keeping(l.base)
	for _, dir := range l.folders {
		entries, err := l.list(dir)
		if err != nil {
			problems = append(problems, fmt.Errorf("cannot read the contests: %w", textfile.About(dir, err)))
		}
		for _, entry := range entries {
			if isContestFile(entry.Name()) {
				problems = append(problems, lab.readFile(filepath.Join(dir, entry.Name()))...)
			} else if strings.HasSuffix(strings.ToLower(entry.Name()), ".toml.txt") {
				problems = append(problems, fmt.Errorf("%s: its name must end in .toml", filepath.Join(dir, textfile.Printable(entry.Name()))))
			}
		}
	}
	if len(problems) > 0 { // a half-saved file must end no contest, and bring back nothing that was hidden
		lab = lab.Keeping(l.Current())
	}
	l.current.Store(&lab)
	return problems
}

// start is the first Reload. One that takes too long goes on by itself.
func (l *LiveLab) start(patience time.Duration) []error {
	l.current.Store(&l.base)
	done := make(chan []error, 1)
	go func() { done <- l.Reload() }()
	select {
	case problems := <-done:
		return problems
	case <-time.After(patience):
		return []error{fmt.Errorf("cannot read the contests: %s does not answer", strings.Join(l.folders, " or "))}
	}
}

// isContestFile is false for the backups, locks and swap files that editors leave.
func isContestFile(name string) bool {
	return strings.EqualFold(filepath.Ext(name), ".toml") && !strings.ContainsAny(name[:1], ".#~")
}

// readFile adds one file of the teacher's folder. Such a file may have only the keys of a Lab, and no settings or locks.
func (l *Lab) readFile(path string) []error {
	doc, problems := readWithContests(path)
	if doc == nil {
		return problems
	}
	if strings.TrimSpace(doc.text) == "" && len(problems) == 0 {
		return []error{fmt.Errorf("%s: the file is empty", path)}
	}
	problems = slices.Concat(problems, doc.notes, l.read(doc))
	for _, key := range slices.Sorted(maps.Keys(doc.values)) {
		problems = append(problems, doc.problem(key, errors.New("does not belong here; begin each contest with a line [[contest]]")))
	}
	return problems
}
