package settings

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"snakepit/internal/match"
)

const (
	levelsKey         Key = "levels"
	roomKey           Key = "room"
	sinceKey          Key = "scores_since"
	showAccountsKey   Key = "show_accounts"
	hiddenAccountsKey Key = "hidden_accounts"
	hiddenRunsKey     Key = "hidden_runs"
)

// Lab is what the admin has decided about the shared tables.
type Lab struct {
	Contests       []match.Contest // in the order of the file, whether running or not
	Since          match.Day       // on which the tables start afresh, or 0
	ShowAccounts   bool            // in place of typed names
	HiddenAccounts []string        // by name or number
	HiddenRuns     []string        // by id
}

// ContestsOn lists the contests that run on a day.
func (l Lab) ContestsOn(day match.Day) []match.Contest {
	return slices.DeleteFunc(slices.Clone(l.Contests), func(c match.Contest) bool { return !c.RunsOn(day) })
}

// ContestNamed finds a contest by its name, in any letter case.
func (l Lab) ContestNamed(name string) (match.Contest, bool) {
	for _, contest := range l.Contests {
		if strings.EqualFold(contest.Name, name) {
			return contest, true
		}
	}
	return match.Contest{}, false
}

// readLab takes the lab's keys out of a file. A second file can add to what is hidden, but brings nothing back.
func (m *Machine) readLab(doc *document) (problems []error) {
	var more Lab
	folder := m.Levels
	// One account's number without its quotes must not bring back all that the list hides.
	if accounts, isList := doc.values[hiddenAccountsKey].([]any); isList {
		for i, account := range accounts {
			if number, isNumber := account.(int64); isNumber {
				accounts[i] = fmt.Sprint(number)
			}
		}
	}
	problems = doc.take(
		ownKey{levelsKey, &folder}, ownKey{roomKey, &m.Room}, ownKey{sinceKey, &more.Since}, ownKey{showAccountsKey, &more.ShowAccounts},
		ownKey{hiddenAccountsKey, &more.HiddenAccounts}, ownKey{hiddenRunsKey, &more.HiddenRuns},
	)
	if folder == "" || filepath.IsAbs(folder) {
		m.Levels = folder
	} else {
		problems = append(problems, doc.problem(levelsKey, errors.New("must be an absolute path")))
	}
	m.Since, m.ShowAccounts = max(m.Since, more.Since), m.ShowAccounts || more.ShowAccounts
	m.HiddenAccounts = append(m.HiddenAccounts, more.HiddenAccounts...)
	for _, id := range more.HiddenRuns {
		id = strings.ToLower(id)
		if regexp.MustCompile(`^[0-9a-f]{8}$`).MatchString(id) {
			m.HiddenRuns = append(m.HiddenRuns, id)
		} else {
			problems = append(problems, doc.problem(hiddenRunsKey, fmt.Errorf("%.20q is not a run's id, as scores --shared prints it", id)))
		}
	}
	return append(problems, m.readContests(doc)...)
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
	if day, isDay := field.(*match.Day); isDay {
		return day.UnmarshalText(fmt.Append(nil, value))
	}
	return decodeValue(value, reflect.ValueOf(field).Elem())
}
