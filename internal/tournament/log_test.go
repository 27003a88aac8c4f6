package tournament

import (
	"fmt"
	"testing"
)

func TestALogDropsColours(t *testing.T) {
	var log Log
	fmt.Fprint(&log, "\x1b[1;31mno move\x1b[0m in [3m]")
	if got := log.Text(); got != "no move in [3m]\n" {
		t.Errorf("%q", got)
	}
}
