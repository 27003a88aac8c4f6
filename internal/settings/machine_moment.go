package settings

import (
	"fmt"
	"strings"
	"time"

	"snakepit/internal/match"
)

const momentAdvice = "write a date as 2026-09-07, or with a time as 2026-09-07 14:30"

// moment is when a contest opens or closes: a day, and perhaps a time on it.
type moment struct {
	day   match.Day
	clock time.Duration
	timed bool
}

func (m *moment) decode(value any) error {
	if zoned, hasZone := value.(time.Time); hasZone {
		value = zoned.Local().Format(time.DateTime)
	}
	text := match.PlainName(fmt.Sprint(value))
	for _, layout := range []string{"2006-1-2", "2006-1-2 15:04", "2006-1-2 15:04:05"} {
		if t, err := time.Parse(layout, strings.Replace(text, "T", " ", 1)); err == nil {
			*m = moment{match.DayOf(t), match.ClockOf(t), strings.Contains(layout, ":")}
			return nil
		}
	}
	return fmt.Errorf("%.30q is not a date: %s", text, momentAdvice)
}
