package lan

import (
	"cmp"
	"context"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/pion/mdns/v2"

	"snakepit/rules/dots"
)

const (
	answerWait  = 500 * time.Millisecond
	searchPause = time.Second
)

// Found is a game with an open seat.
type Found struct {
	Name, Address string
	Board         dots.Board
}

// Browse looks for games until ctx ends. It calls notify after the first search, and
// whenever the list changes. The error says why no network can be searched just now.
func Browse(ctx context.Context, notify func([]Found, error)) {
	var shown, previous []Found
	var failing bool
	for first := true; ; first = false {
		latest, err := search(ctx)
		if ctx.Err() != nil {
			return
		}
		// A game stays for one more search, so that a lost packet does not make the list flicker.
		if list := tidy(slices.Concat(latest, previous)); first || failing != (err != nil) || !slices.Equal(list, shown) {
			shown, failing = list, err != nil
			notify(slices.Clone(list), err)
		}
		previous = latest
		select {
		case <-ctx.Done():
			return
		case <-time.After(searchPause):
		}
	}
}

func tidy(list []Found) []Found {
	slices.SortStableFunc(list, func(a, b Found) int { return cmp.Compare(a.Address, b.Address) })
	list = slices.CompactFunc(list, func(a, b Found) bool { return a.Address == b.Address })
	return list[:min(len(list), maxFound)]
}

// search asks once on every network. It joins them afresh, as a cable may have been plugged in.
func search(ctx context.Context) (found []Found, _ error) {
	conn, err := openMulticast(net.IPv4zero)
	if err != nil {
		return nil, err
	}
	defer func() { _ = conn.Close() }()
	ctx, cancel := context.WithTimeout(ctx, answerWait)
	defer cancel()

	games := make(chan Found)
	conn.OnServiceDiscovered(func(answer mdns.ServiceEvent) {
		if game, ok := readAnswer(answer); ok {
			select {
			case games <- game:
			case <-ctx.Done():
			}
		}
	})
	if err := conn.Browse(ctx, service); err != nil {
		return nil, err
	}
	for len(found) < maxFound && ctx.Err() == nil {
		select {
		case game := <-games:
			found = append(found, game)
		case <-ctx.Done():
		}
	}
	return found, nil
}

// readAnswer keeps a game of another version, since joining it tells the player what is wrong.
func readAnswer(answer mdns.ServiceEvent) (Found, bool) {
	fields := map[string]string{}
	for _, field := range answer.Instance.Text {
		fields[field.Key], _ = url.QueryUnescape(string(field.Value)) // a bad field is left empty
	}
	rows, _ := strconv.Atoi(fields["rows"])
	cols, _ := strconv.Atoi(fields["cols"])
	board, ip := dots.Board{Rows: rows, Cols: cols}, answer.Addr
	if answer.Instance.Service != service || board.Check() != nil || (!ip.IsGlobalUnicast() && !ip.IsLinkLocalUnicast()) {
		return Found{}, false
	}
	address := netip.AddrPortFrom(ip, answer.Instance.Port).String()
	return Found{Name: seatName(fields["name"], hostSeat), Address: address, Board: board}, true
}
