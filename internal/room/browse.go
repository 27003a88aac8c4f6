package room

import (
	"cmp"
	"context"
	"strconv"

	"snakepit/internal/match"
	"snakepit/internal/network"
)

// service is a room's DNS-SD type.
const service = "_snakepit-room._tcp"

// Found is a room on the network.
type Found struct {
	Host, Address string
	HasCode       bool
}

func (h *Host) announce() {
	name := network.Field{Key: "name", Value: h.State.Host}
	for n := match.MaxName; !name.Fits(); n-- {
		name.Value = match.FirstCharacters(name.Value, n)
	}
	h.listener.Announce(service, "room-", []network.Field{
		{Key: "v", Value: strconv.Itoa(version)}, name, {Key: "code", Value: strconv.FormatBool(h.Code() != "")},
	})
}

// Browse looks for rooms until ctx ends. It lists those of other versions too, since joining one says what is wrong.
func Browse(ctx context.Context, notify func([]Found, error)) {
	network.Browse(ctx, service, func(address string, fields map[string]string) (Found, bool) {
		return Found{cmp.Or(match.CleanName(fields["name"]), "Player"), address, fields["code"] == "true"}, true
	}, notify)
}
