package match

import (
	"fmt"
	"strings"
	"time"
)

// Day is a date, as in 20261225.
type Day int

// DayOf is the date of a time, in its own time zone.
func DayOf(t time.Time) Day { return Day(t.Year()*10000 + int(t.Month())*100 + t.Day()) }

// ClockOf is the time of day, in t's own time zone.
func ClockOf(t time.Time) time.Duration {
	return time.Duration(t.Hour()*3600+t.Minute()*60+t.Second()) * time.Second
}

// At writes the date with a time of day, unless that is zero.
func (d Day) At(clock time.Duration) string {
	if clock == 0 {
		return d.String()
	}
	return d.Date().Add(clock).Format("2006-01-02 15:04")
}

// Today is the date on this machine.
func Today() Day { return DayOf(time.Now()) }

// Date is the day's start in UTC, where every day is as long as the next.
func (d Day) Date() time.Time {
	return time.Date(int(d)/10000, time.Month(d/100%100), int(d)%100, 0, 0, 0, 0, time.UTC)
}

// Plus is so many days later, or earlier.
func (d Day) Plus(days int) Day { return DayOf(d.Date().AddDate(0, 0, days)) }

func (d Day) String() string { return fmt.Sprintf("%04d-%02d-%02d", d/10000, d/100%100, d%100) }

// MarshalText writes the date as YYYY-MM-DD.
func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a date written as YYYY-MM-DD.
func (d *Day) UnmarshalText(text []byte) error {
	date, err := time.Parse(time.DateOnly, strings.TrimSpace(string(text)))
	if err != nil {
		return fmt.Errorf("%.20q is not a date: write YYYY-MM-DD", text)
	}
	*d = DayOf(date)
	return nil
}
