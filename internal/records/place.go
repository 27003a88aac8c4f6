package records

import (
	"slices"

	"snakepit/internal/match"
)

// Place is where a user stands in a contest, among the accounts of the lab.
type Place struct {
	Number, Of int   // Number is from 1, or 0 for no place
	Points     int   // of the user's best run
	Ahead      Score // the row just ahead, unless Number is 1
}

// Place is the user's place in a shared table. It counts their latest run, if any, which may not have been posted yet.
func (k *Keeper) Place(table match.Table, latest Verdict) Place {
	if k.Lab == nil || k.Lab.Tables == nil {
		return Place{}
	}
	rows := k.Lab.Tables[table]
	number := k.Lab.Tables.OwnPlace(table)
	if latest.Ranks() && k.wanted(latest) && (number == 0 || latest.ComparePlace(rows[number-1].Verdict) < 0) {
		rows = slices.DeleteFunc(slices.Clone(rows), func(s Score) bool { return s.Own })
		number = 1
		for number <= len(rows) && rows[number-1].ComparePlace(latest) <= 0 {
			number++
		}
		rows = slices.Insert(rows, number-1, Score{Verdict: latest})
	}
	if number == 0 {
		return Place{}
	}
	place := Place{Number: number, Of: len(rows), Points: rows[number-1].Points}
	if number > 1 {
		place.Ahead = rows[number-2]
	}
	return place
}
