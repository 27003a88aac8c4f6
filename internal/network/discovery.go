package network

import (
	"context"
	"errors"
	"io"
	"maps"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"time"

	"github.com/pion/logging"
	"github.com/pion/mdns/v2"
	"golang.org/x/net/ipv4"

	"snakepit/internal/words"
)

const (
	// SearchPause is the time between two looks at the networks.
	SearchPause = time.Second
	answerWait  = 500 * time.Millisecond
	maxFound    = 32 // hosts in a list
)

// ErrNoNetwork says that there is nowhere to search.
var ErrNoNetwork = errors.New(words.Mark("this machine is not on a network"))

// Describe makes a list's entry from a host's address and fields, or leaves the host out.
type Describe[T any] func(address string, fields map[string]string) (T, bool)

// Browse looks for a service's hosts until ctx ends. It calls notify after the first search,
// and whenever the list changes. The error says why no network can be searched just now.
func Browse[T comparable](ctx context.Context, service string, describe Describe[T], notify func([]T, error)) {
	var shown []T
	var failing bool
	recent := map[string]T{}
	for first := true; ctx.Err() == nil; first = false {
		latest := map[string]T{}
		err := search(ctx, service, describe, latest)
		maps.Copy(recent, latest)
		addresses := slices.Sorted(maps.Keys(recent))
		var list []T
		for _, address := range addresses[:min(len(addresses), maxFound)] {
			list = append(list, recent[address])
		}
		changed := first || failing != (err != nil) || !slices.Equal(list, shown)
		if changed && ctx.Err() == nil {
			shown, failing = list, err != nil
			notify(slices.Clone(list), err)
		}
		recent = latest // a host stays for one more search, so that a lost packet does not make the list flicker
		sleep(ctx, SearchPause)
	}
}

// search fills found, by address. It joins the networks afresh, as a cable may have been plugged in.
func search[T any](ctx context.Context, service string, describe Describe[T], found map[string]T) error {
	conn, err := openMulticast(net.IPv4zero)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	ctx, cancel := context.WithTimeout(ctx, answerWait)
	defer cancel()

	answers := make(chan mdns.ServiceEvent)
	conn.OnServiceDiscovered(func(a mdns.ServiceEvent) {
		if a.Instance.Service == service && (a.Addr.IsGlobalUnicast() || a.Addr.IsLinkLocalUnicast()) {
			deliver(ctx.Done(), answers, a)
		}
	})
	err = conn.Browse(ctx, service)
	for err == nil && len(found) < maxFound && ctx.Err() == nil {
		select {
		case a := <-answers:
			fields := map[string]string{}
			for _, field := range a.Instance.Text {
				fields[field.Key], _ = url.QueryUnescape(string(field.Value)) // a bad field is left empty
			}
			address := netip.AddrPortFrom(a.Addr, a.Instance.Port).String()
			if host, ok := describe(address, fields); ok {
				found[address] = host
			}
		case <-ctx.Done():
		}
	}
	return err
}

// network is one of this machine's IPv4 addresses, with its interface.
type network struct {
	ip     net.IP
	device net.Interface
}

// networks lists those that lead to other machines.
func networks() []network {
	var all []network
	devices, _ := net.Interfaces() // a failure is as good as having none
	for _, device := range devices {
		if device.Flags&net.FlagUp == 0 || device.Flags&net.FlagLoopback != 0 {
			continue
		}
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if ip, ok := address.(*net.IPNet); ok && ip.IP.To4() != nil {
				all = append(all, network{ip.IP, device})
			}
		}
	}
	return all
}

// openMulticast joins mDNS on the networks that have an address, or on all of them for 0.0.0.0.
func openMulticast(address net.IP, options ...mdns.ServerOption) (*mdns.Conn, error) {
	var devices []net.Interface
	for _, n := range networks() {
		if n.device.Flags&net.FlagMulticast != 0 && (address.IsUnspecified() || address.Equal(n.ip)) {
			devices = append(devices, n.device)
		}
	}
	if devices == nil {
		return nil, ErrNoNetwork
	}
	devices = slices.CompactFunc(devices, func(a, b net.Interface) bool { return a.Index == b.Index })
	socket, err := net.ListenPacket("udp4", mdns.DefaultAddressIPv4)
	if err != nil {
		return nil, err
	}
	silent := &logging.DefaultLoggerFactory{Writer: io.Discard}
	conn, err := mdns.NewServer(ipv4.NewPacketConn(socket), nil,
		append(options, mdns.WithInterfaces(devices...), mdns.WithLoggerFactory(silent))...)
	if err != nil {
		_ = socket.Close()
	}
	return conn, err
}
