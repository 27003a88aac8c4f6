package dotsnet

import (
	"errors"
	"fmt"
	"net"
	"testing"

	"snakepit/internal/words"
)

func TestOnlyThisProgramsSentencesAreTranslated(t *testing.T) {
	for text, known := range map[string]bool{
		sayFull:                       true,
		fmt.Sprintf(sayVersion, 2, 1): true,
		unreachable("lab-3:7777", new(net.DNSError)): true,
		unreachable("[::1]:7777", net.ErrClosed):     true,
		"100%s of a newer program's words":           false,
	} {
		why := Event{Kind: Closed, Text: text}.Why()
		if _, translates := errors.AsType[*words.Phrase](why); translates != known || why.Error() != text {
			t.Errorf("%q became %q, to be translated: %v", text, why, translates)
		}
	}
}
