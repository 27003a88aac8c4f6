package cli

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestThePageHasEveryRowAndMarksAComputersRun(t *testing.T) {
	var rows []scoreRow
	for i := range 30 {
		rows = append(rows, scoreRow{Rank: i + 1, Name: "<b>Ann</b>", Account: fmt.Sprint("s", i), Score: (29 - i) * 100, Computer: i == 0, Date: time.Now(), title: "Cup"})
	}
	rows = append(rows, scoreRow{Rank: 1, Name: "Bob", title: "Nobody scored"})
	var out strings.Builder
	if err := printHTML(&out, "The lab's scores", rows); err != nil {
		t.Fatal(err)
	}
	page := out.String()
	if strings.Count(page, "&lt;b&gt;Ann") != 30 || strings.Count(page, "a computer's moves") != 1 || strings.Count(page, `class="bar"`) != 29 {
		t.Error(page)
	}
}
