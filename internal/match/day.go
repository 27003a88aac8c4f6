package match

import (
	"fmt"
	"strings"
	"time"
)

// Day is a date, as in 20261225.
type Day int

// DayOf is the date of a time, where that time is.
func DayOf(t time.Time) Day { return Day(t.Year()*10000 + int(t.Month())*100 + t.Day()) }

// Today is the date on this machine.
func Today() Day { return DayOf(time.Now()) }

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
