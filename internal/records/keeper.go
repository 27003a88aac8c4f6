package records

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/internal/textfile"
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
	unnamed  int          // entries whose names may still change
}

// Report tells the player of a problem.
type Report func(doing string, err error)

// NewKeeper makes the keeper of a home's records. It reads nothing until Load.
func NewKeeper(home store.Home, queue *jobs.Queue, report Report) *Keeper {
	return &Keeper{home: home, jobs: queue, report: report, tables: Tables{}, offered: Tables{}, wanted: Verdict.Ranks}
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
		return func() {
			tables.addRecent(k.tables)
			offered.addRecent(k.offered)
			if !k.loaded {
				for _, problem := range problems {
					k.report("", problem)
				}
			}
			k.tables, k.offered, k.loaded = tables, offered, true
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

// Entry is a score on its way into a table.
type Entry struct {
	keeper  *Keeper
	score   Score
	written bool
	named   bool
}

// Enter puts a match's score on the disk as it stands, under a name that
// Entry.Name can still change. It returns nil for one that does not rank, or is there already.
func (k *Keeper) Enter(m *match.Match, name string) *Entry {
	k.Load()
	recording := replay.Of(m, name, time.Now())
	verdict := VerdictOf(m, recording)
	isThere := func(s Score) bool { return s.Seed == verdict.Seed && s.Compare(verdict) == 0 }
	hasPlace := func(t Tables) bool { return t.Rank(verdict) > 0 && !slices.ContainsFunc(t[verdict.Table], isThere) }
	if !verdict.Ranks() || (!hasPlace(k.tables) && (!k.wanted(verdict) || !hasPlace(k.offered))) {
		return nil
	}
	e := &Entry{keeper: k, score: Score{Verdict: verdict, Path: NewScorePath(k.home, recording), Recording: recording}}
	k.unnamed++
	e.write()
	return e
}

func (e *Entry) write() {
	k, score := e.keeper, e.score
	if k.tables.Add(score); k.wanted(score.Verdict) {
		k.offered.Add(score)
	}
	k.jobs.OnDisk(func() func() {
		err := WriteReplay(score.Path, score.Recording)
		return func() {
			if e.written = true; err != nil {
				k.report("cannot save the score", err)
			}
		}
	})
}

// Rank is the entry's place, or 0 if it fell short. It is not known until
// the score has been written and the whole table read.
func (e *Entry) Rank() (rank int, known bool) {
	if !e.written || !e.keeper.loaded {
		return 0, false
	}
	return e.keeper.tables.Rank(e.score.Verdict), true
}

// Name settles the entry's name, which lets it go to the lab. Only the first call counts.
func (e *Entry) Name(name string) {
	if e.named {
		return
	}
	e.named = true
	e.keeper.unnamed--
	if name != e.score.Recording.Name {
		renamed := *e.score.Recording
		renamed.Name = name
		e.score.Recording, e.score.Name = &renamed, cmp.Or(name, "Player")
		e.write()
	}
	if lab := e.keeper.Lab; lab != nil {
		lab.postAt = 0
	}
}

// Record writes a match to RecordTo, if that is set.
func (k *Keeper) Record(m *match.Match, name string) {
	if k.RecordTo == "" {
		return
	}
	recording, again := replay.Of(m, name, time.Now()), m == k.recorded
	k.recorded = m
	k.jobs.OnDisk(func() func() {
		if again && store.Appends(k.RecordTo) {
			return nil
		}
		err := Export(k.RecordTo, recording)
		return func() {
			if k.Failure = nil; err != nil {
				k.Failure = fmt.Errorf("cannot write the recording: %w", err)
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
	if saved && k.Lab != nil && k.Lab.posting != nil {
		select {
		case <-k.Lab.posting:
		case <-ctx.Done():
		}
	}
	return saved
}
