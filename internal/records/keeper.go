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
	// offered are the best of the runs that the lab wants. After a fresh start they need not be in tables.
	offered  Tables
	wanted   func(Verdict) bool
	asked    bool // for the tables
	loaded   bool
	recorded *match.Match // last
	progress Progress
	last     LastPlayed
	// writeFailed belongs to the disk's queue, and tells of its latest write.
	writeFailed bool
}

// Report tells the player of a problem. What was being done is in English, and marked for translation.
type Report func(doing string, err error)

// NewKeeper makes the keeper of a home's records. It reads nothing until Load.
func NewKeeper(home store.Home, queue *jobs.Queue, report Report) *Keeper {
	return &Keeper{home: home, jobs: queue, report: report, tables: Tables{}, offered: Tables{}, progress: Progress{}, wanted: Verdict.Ranks}
}

// reportOnce is for a problem that would come again at every turn.
func (k *Keeper) reportOnce(doing string, err error) {
	if err != nil && !slices.Contains(k.reported, doing) {
		k.reported = append(k.reported, doing)
		k.report(doing, err)
	}
}

// Tables are the user's best scores. Until Loaded, they hold only those of this run.
func (k *Keeper) Tables() Tables { return k.tables }

// Loaded reports whether the tables have come from the disk yet.
func (k *Keeper) Loaded() bool { return k.loaded }

// Load reads the tables, unless that has been asked for.
func (k *Keeper) Load() {
	if !k.asked {
		k.Reload()
	}
}

// Reload picks up what another copy of the game has scored.
func (k *Keeper) Reload() {
	k.asked = true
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

// addRecent carries over the scores of this run of the program. One that could not be written still counts until it ends.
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

// Record writes a match to RecordTo, if that is set. One that never began replaces no other.
func (k *Keeper) Record(m *match.Match, recording *replay.Replay) {
	if k.RecordTo == "" || (len(m.Log()) == 0 && k.recorded != nil) {
		return
	}
	again := m == k.recorded
	k.recorded = m
	k.jobs.OnDisk(func() func() {
		if again && store.Appends(k.RecordTo) {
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
	for k.Update(0); saved && k.Lab != nil && k.Lab.posting != nil; k.Update(0) { // a name may have come during a post
		select {
		case <-k.Lab.posting:
			k.jobs.Finish()
		case <-ctx.Done():
			return true
		}
	}
	return saved
}
