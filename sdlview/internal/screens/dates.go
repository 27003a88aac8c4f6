package screens

import (
	"fmt"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/words"
	"snakepit/sdlview/internal/play"
)

// monthTitle is as in "March 2027".
func monthTitle(c *words.Catalogue, day match.Day) string {
	formats := [...]string{
		// Translators: this and the other months head a calendar's page. %d is the year.
		words.Mark("January %d"), words.Mark("February %d"), words.Mark("March %d"), words.Mark("April %d"),
		words.Mark("May %d"), words.Mark("June %d"), words.Mark("July %d"), words.Mark("August %d"),
		words.Mark("September %d"), words.Mark("October %d"), words.Mark("November %d"), words.Mark("December %d"),
	}
	return c.F(formats[day.Date().Month()-1], day.Date().Year())
}

// dayTitle is as in "Monday 2 January".
func dayTitle(c *words.Catalogue, day match.Day) string {
	weekdays := [...]string{
		words.Mark("Sunday"), words.Mark("Monday"), words.Mark("Tuesday"), words.Mark("Wednesday"),
		words.Mark("Thursday"), words.Mark("Friday"), words.Mark("Saturday"),
	}
	// Translators: a weekday and a date, as in "Monday" and "2 January".
	return fmt.Sprintf(c.C("a weekday and a date", "%s %s"), c.T(weekdays[day.Date().Weekday()]), play.DayAndMonth(c, day))
}

func shortWeekday(c *words.Catalogue, day time.Weekday) string {
	// Translators: the weekdays over a calendar, in two or three letters.
	names := [...]string{words.Mark("Sun"), words.Mark("Mon"), words.Mark("Tue"), words.Mark("Wed"), words.Mark("Thu"), words.Mark("Fri"), words.Mark("Sat")}
	return c.T(names[day])
}

// onWeekday is a weekday in the form that follows "ends".
func onWeekday(c *words.Catalogue, day match.Day) string {
	return [...]string{
		c.C("ends on that day", "Sunday"), c.C("ends on that day", "Monday"), c.C("ends on that day", "Tuesday"), c.C("ends on that day", "Wednesday"),
		c.C("ends on that day", "Thursday"), c.C("ends on that day", "Friday"), c.C("ends on that day", "Saturday"),
	}[day.Date().Weekday()]
}

// deadline words a last day, and the time on it if there is one: as a note beside a contest's name, and as a sentence.
func (a *arcade) deadline(last match.Day, closes time.Duration) (note, sentence string) {
	st, date, clock := a.st, last.At(closes), last.Date().Add(closes).Format("15:04")
	switch days := last.Date().Sub(a.Today().Date()) / (24 * time.Hour); {
	case (match.Contest{Last: last, Closes: closes}).HasClosed(a.Now()):
		// Translators: of a contest, as are all the other "ends" and "It ends". %s is a date such as 2026-09-13.
		return st.F("ended %s", date), st.F("It ended %s.", date)
	case days == 0 && closes != 0:
		// Translators: %s is a time of day.
		return st.F("ends at %s", clock), st.F("It ends at %s.", clock)
	case days == 0:
		return st.T("ends today"), st.T("It ends today.")
	case days >= weekLength:
		// Translators: %s is a date such as 2026-09-13.
		return st.F("ends on %s", date), st.F("It ends on %s.", date)
	}
	weekday := onWeekday(st.Catalogue, last)
	if closes != 0 {
		// Translators: a weekday from the context "ends on that day", and a time of day.
		return st.F("ends %s %s", weekday, clock), st.F("It ends %s %s.", weekday, clock)
	}
	// Translators: %s is a weekday from the context "ends on that day", which brings its own preposition.
	return st.F("ends %s", weekday), st.F("It ends %s.", weekday)
}
