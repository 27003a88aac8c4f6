package settings

import (
	"fmt"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"snakepit/internal/match"
)

const (
	levelsKey         Key = "levels"
	roomKey           Key = "room"
	sinceKey          Key = "scores_since"
	showAccountsKey   Key = "show_accounts"
	hiddenAccountsKey Key = "hidden_accounts"
	hiddenRunsKey     Key = "hidden_runs"
	hiddenNamesKey    Key = "hidden_names"
)

// Lab is what the admin has decided about the shared tables.
type Lab struct {
	Contests       []match.Contest // in the order of the file, whether running or not
	Since          match.Day       // on which the tables start afresh, or 0
	ShowAccounts   bool            // in place of typed names
	HiddenAccounts []string        // by name or number
	HiddenRuns     []string        // by id
	HiddenNames    []string        // accounts, by name or number, that show in place of the names that they typed
}

// ContestsAt lists the contests that run at a time.
func (l Lab) ContestsAt(t time.Time) []match.Contest {
	return slices.DeleteFunc(slices.Clone(l.Contests), func(c match.Contest) bool { return !c.RunsAt(t) })
}

// ContestNamed finds a contest by its name, in any letter case and however its accents and spaces are encoded.
func (l Lab) ContestNamed(name string) (match.Contest, bool) {
	for _, contest := range l.Contests {
		if strings.EqualFold(match.PlainName(contest.Name), match.PlainName(name)) {
			return contest, true
		}
	}
	return match.Contest{}, false
}

// Keeping merges older rules into these: what they hid stays hidden, and their contests stay unless one here has the same name.
func (l Lab) Keeping(old Lab) Lab {
	for _, contest := range old.Contests {
		if _, has := l.ContestNamed(contest.Name); !has {
			l.Contests = append(slices.Clip(l.Contests), contest)
		}
	}
	l.Since, l.ShowAccounts = max(l.Since, old.Since), l.ShowAccounts || old.ShowAccounts
	l.HiddenAccounts = union(l.HiddenAccounts, old.HiddenAccounts)
	l.HiddenNames = union(l.HiddenNames, old.HiddenNames)
	l.HiddenRuns = union(l.HiddenRuns, old.HiddenRuns)
	return l
}

func union(a, b []string) []string {
	all := slices.Clone(a)
	for _, item := range b {
		if !slices.Contains(all, item) {
			all = append(all, item)
		}
	}
	return all
}

// separated splits items that were written in one pair of quotes, such as "ann, bob".
// A space parts only numbers and run ids, since an account's name may have one.
func separated(items []string) (apart []string) {
	numbers := regexp.MustCompile(`^(\s*(\d+|[[:xdigit:]]{8})\b)+\s*$`)
	for _, item := range items {
		for part := range strings.SplitSeq(strings.ReplaceAll(item, ";", ","), ",") {
			if numbers.MatchString(part) {
				apart = append(apart, strings.Fields(part)...)
			} else if strings.TrimSpace(part) != "" {
				apart = append(apart, strings.TrimSpace(part))
			}
		}
	}
	return apart
}

// readLab takes the lab's keys out of a machine's file.
func (m *Machine) readLab(doc *document) (problems []error) {
	folder, contests := m.Levels, ""
	problems = doc.take(ownKey{levelsKey, &folder}, ownKey{roomKey, &m.Room}, ownKey{contestsKey, &contests})
	if folder == "" || filepath.IsAbs(folder) {
		m.Levels = folder
	} else {
		problems = append(problems, doc.problem(levelsKey, errNotAbsolute))
	}
	if filepath.IsAbs(contests) {
		m.contestFolders = union(m.contestFolders, []string{contests})
	} else if contests != "" {
		problems = append(problems, doc.problem(contestsKey, errNotAbsolute))
	}
	return append(problems, m.Lab.read(doc)...)
}

// read takes the keys that the teacher's folder may have too. A further file can add to what is hidden, but brings nothing back.
func (l *Lab) read(doc *document) (problems []error) {
	var more Lab
	// An account's number needs no quotes.
	for _, key := range []Key{hiddenAccountsKey, hiddenNamesKey} {
		accounts, _ := doc.values[key].([]any)
		for i, account := range accounts {
			if number, isNumber := account.(int64); isNumber {
				accounts[i] = fmt.Sprint(number)
			}
		}
	}
	problems = doc.take(
		ownKey{sinceKey, &more.Since}, ownKey{showAccountsKey, &more.ShowAccounts},
		ownKey{hiddenAccountsKey, &more.HiddenAccounts}, ownKey{hiddenRunsKey, &more.HiddenRuns}, ownKey{hiddenNamesKey, &more.HiddenNames},
	)
	l.Since, l.ShowAccounts = max(l.Since, more.Since), l.ShowAccounts || more.ShowAccounts
	l.HiddenAccounts = append(l.HiddenAccounts, separated(more.HiddenAccounts)...)
	l.HiddenNames = append(l.HiddenNames, separated(more.HiddenNames)...)
	for _, id := range separated(more.HiddenRuns) {
		id = strings.ToLower(id)
		if regexp.MustCompile(`^[0-9a-f]{8}$`).MatchString(id) {
			l.HiddenRuns = append(l.HiddenRuns, id)
		} else {
			problems = append(problems, doc.problem(hiddenRunsKey, fmt.Errorf("%.20q is not a run's id, as scores --shared prints it", id)))
		}
	}
	return append(problems, l.readContests(doc)...)
}

// An ownKey is one that only a machine's file has, with a pointer to where its value goes.
type ownKey struct {
	key   Key
	field any
}

// take decodes those keys and removes them, so that what is left is a user's settings.
func (d *document) take(keys ...ownKey) (problems []error) {
	for _, own := range keys {
		if value, sets := d.values[own.key]; sets {
			if err := decodeInto(value, own.field); err != nil {
				problems = append(problems, d.problem(own.key, err))
			}
			delete(d.values, own.key)
		}
	}
	return problems
}

// decodeInto stores a TOML value through a pointer. A date may be in quotes or not.
func decodeInto(value, field any) error {
	if when, isMoment := field.(*moment); isMoment {
		return when.decode(value)
	}
	if day, isDay := field.(*match.Day); isDay {
		return day.UnmarshalText(fmt.Append(nil, value))
	}
	return decodeValue(value, reflect.ValueOf(field).Elem())
}
