package lan

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/mdns"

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

// Browse looks for games until ctx ends, and then returns nil. It calls notify
// after the first search and whenever the list changes. It fails if no network can be searched.
func Browse(ctx context.Context, notify func([]Found)) error {
	var shown, previous []Found
	for first := true; ; first = false {
		latest, searched := search(ctx)
		if ctx.Err() != nil {
			return nil
		}
		if first && !searched {
			return errors.New("there is no network to search for games")
		}
		// A game stays for one more search, so that a lost packet does not make the list flicker.
		if list := tidy(slices.Concat(latest, previous)); first || !slices.Equal(list, shown) {
			shown = list
			notify(slices.Clone(list))
		}
		previous = latest
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(searchPause):
		}
	}
}

func tidy(list []Found) []Found {
	slices.SortStableFunc(list, func(a, b Found) int { return cmp.Compare(a.Address, b.Address) })
	list = slices.CompactFunc(list, func(a, b Found) bool { return a.Address == b.Address })
	return list[:min(len(list), maxFound)]
}

// search asks once on every network, and tells whether any could be asked.
func search(ctx context.Context) (found []Found, searched bool) {
	local := slices.DeleteFunc(networks(), func(n network) bool { return n.device.Flags&net.FlagMulticast == 0 })
	entries := make(chan *mdns.ServiceEntry, maxFound*len(local))
	failures := make([]error, len(local))
	var queries sync.WaitGroup
	for i, n := range local {
		queries.Go(func() {
			failures[i] = mdns.QueryContext(ctx, &mdns.QueryParam{
				Service: service, Interface: &n.device, Timeout: answerWait, Entries: entries, DisableIPv6: true, Logger: silent,
			})
		})
	}
	queries.Wait() // a query goes on writing to the entries that it has sent
	close(entries)
	for entry := range entries {
		if game, ok := readEntry(entry, local); ok {
			found = append(found, game)
		}
	}
	return found, slices.Contains(failures, nil)
}

// readEntry keeps a game of another version, since joining it tells the player what is wrong.
func readEntry(entry *mdns.ServiceEntry, local []network) (Found, bool) {
	fields, _ := url.ParseQuery(strings.Join(entry.InfoFields, "&")) // a bad field is left out
	rows, _ := strconv.Atoi(fields.Get("rows"))
	cols, _ := strconv.Atoi(fields.Get("cols"))
	board := dots.Board{Rows: rows, Cols: cols}
	ip := entry.AddrV4
	for _, text := range slices.Backward(fields["ip"]) {
		other := net.ParseIP(text)
		if slices.ContainsFunc(local, func(n network) bool { return n.Contains(other) }) {
			ip = other
		}
	}
	if !strings.HasSuffix(entry.Name, "."+service+".local.") || board.Check() != nil ||
		(!ip.IsGlobalUnicast() && !ip.IsLinkLocalUnicast()) {
		return Found{}, false
	}
	address := net.JoinHostPort(ip.String(), strconv.Itoa(entry.Port))
	return Found{Name: seatName(fields.Get("name"), hostSeat), Address: address, Board: board}, true
}
