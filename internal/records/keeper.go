package records

import (
	"context"
	"slices"

	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
	"snakepit/internal/words"
)

// Keeper is the one owner of a user's records while the window is open. Its
// methods are for the loop's thread, and none of them waits for a disk.
type Keeper struct {
	// Lab is the shared tables, or nil.
	Lab *Lab
	// RecordTo, if set, is the file that Record writes.
	RecordTo string
	// Failure is why the last recording was not written.
	Failure error

	home     store.Home
	jobs     *jobs.Queue
	report   Report
	reported []string
	tables   Tables
	// offered has the best of the runs that the lab wants. It can differ from tables: after the
	// admin declares a fresh start, the lab wants a new run even if ten old ones beat it.
	offered      Tables
	wanted       func(Verdict) bool
	loadBegun    bool
	loaded       bool
	lastRecorded *match.Match
	progress     Progress
	last         LastPlayed
	// writeFailed is whether the latest write did. Only jobs in the disk's queue use it.
	writeFailed bool
}

// Report tells the player of a problem. What was being done is in English, and marked for translation.
type Report func(doing string, err error)

// NewKeeper makes the keeper of a home's records. It reads nothing until Load.
func NewKeeper(home store.Home, queue *jobs.Queue, report Report) *Keeper {
	return &Keeper{home: home, jobs: queue, report: report, tables: Tables{}, offered: Tables{}, progress: Progress{}, wanted: Verdict.Ranks}
}

// reportOnce reports only the first failure of each kind, since a full disk would fail every write.
func (k *Keeper) reportOnce(doing string, err error) {
	if err != nil && !slices.Contains(k.reported, doing) {
		k.reported = append(k.reported, doing)
		k.report(doing, err)
	}
}

// Tables are the user's best scores. Until Loaded, they hold only those made since the program started.
func (k *Keeper) Tables() Tables { return k.tables }

// Loaded reports whether the tables have come from the disk yet.
func (k *Keeper) Loaded() bool { return k.loaded }

// Load reads the tables, unless that has been asked for.
func (k *Keeper) Load() {
	if !k.loadBegun {
		k.Reload()
	}
}

// Reload picks up what another copy of the game has scored.
func (k *Keeper) Reload() {
	k.loadBegun = true
	wanted := k.wanted
	k.jobs.Go(func() func() {
		scores, problems := readScores(k.home)
		tables, offered := tablesOf(scores, Verdict.Ranks), tablesOf(scores, wanted)
		progress, more := readProgress(k.home, tables)
		problems = append(problems, more...)
		return func() {
			progress.merge(k.progress)
			tables.addRecent(k.tables)
			offered.addRecent(k.offered)
			if !k.loaded {
				for _, problem := range problems {
					k.report("", problem)
				}
			}
			k.tables, k.offered, k.progress, k.loaded = tables, offered, progress, true
		}
	})
}

// addRecent copies the scores made since the program started, so that a reload keeps one that could not be written.
func (t Tables) addRecent(from Tables) {
	for _, rows := range from {
		for _, score := range rows {
			if score.Recording != nil {
				t.Add(score)
			}
		}
	}
}

// write stores a replay in its turn, and then calls done, if that is set, on the loop.
func (k *Keeper) write(path string, recording *replay.Replay, doing string, done func()) {
	k.jobs.OnDisk(func() func() {
		err := WriteReplay(path, recording)
		k.writeFailed = err != nil
		return func() {
			k.reportOnce(doing, err)
			if done != nil {
				done()
			}
		}
	})
}

// Record writes a match to RecordTo, if that is set. A match with no moves does not replace an earlier recording.
func (k *Keeper) Record(m *match.Match, recording *replay.Replay) {
	if k.RecordTo == "" || (len(m.Log()) == 0 && k.lastRecorded != nil) {
		return
	}
	again := m == k.lastRecorded
	k.lastRecorded = m
	k.jobs.OnDisk(func() func() {
		if again && store.Appends(k.RecordTo) { // a stream cannot be rewritten, and would get the match twice
			return nil
		}
		err := Export(k.RecordTo, recording)
		return func() {
			k.Failure = nil
			if err != nil {
				k.Failure = words.Say("cannot write the recording: %s", err)
				k.report("", k.Failure)
			}
		}
	})
}

// Export writes a replay to a place that the user named.
func Export(path string, r *replay.Replay) error {
	data, err := r.Encode()
	if err != nil {
		return textfile.About(path, err)
	}
	return store.WriteOutput(path, data)
}

// Flush waits until ctx ends for what is being saved, and reports whether the
// user's own files are safe. A post that is cut short is made again next time.
func (k *Keeper) Flush(ctx context.Context) bool {
	k.Update(0)
	saved := k.jobs.Flush(ctx)
	k.Update(0) // the tables may only now have been loaded
	for saved && k.Lab != nil && k.Lab.posting != nil {
		select {
		case <-k.Lab.posting:
			k.jobs.Finish()
			k.Update(0) // a score that was named during that post needs another
		case <-ctx.Done():
			return true
		}
	}
	return saved
}
