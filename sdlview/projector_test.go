package sdlview

import (
	"fmt"
	"testing"

	"snakepit/internal/records"
)

func TestTheBoardReachesEveryRow(t *testing.T) {
	r := start(t, inAClass(t, weekOne), projecting(""))
	lab, table := r.options.Lab.(*classLab), r.options.Machine.Contests[0].Table()
	var rows []records.Score
	for i := range 33 {
		row := lab.tables[table][0]
		row.Name, row.Account, row.Points = fmt.Sprintf("Wilhelmina no.%02d", i+1), fmt.Sprint("wvanderberg", i), 320-10*i
		rows = append(rows, row)
	}
	lab.set(records.Tables{table: rows}, nil)
	for i, row := range rows {
		r.sitThrough(row.Name)
		if i%10 == 0 {
			r.expect(fmt.Sprintf("Page %d of 4", i/10+1))
			r.look(fmt.Sprint("board-page-", i/10+1))
		}
	}
	r.sitThrough("no.01 leads with 320")
	press := r.keyboard()
	press(right)
	press(right)
	press(right)
	r.expect("no.21")
	press(left)
	r.expect("no.11")

	// The page that is up goes, and nobody who is left has scored.
	lab.set(records.Tables{table: rows[32:]}, nil)
	r.sitThrough("no.33")
	r.expectNo("Page")
}
