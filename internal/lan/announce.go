package lan

import (
	"crypto/rand"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/pion/mdns/v2"

	"snakepit/internal/match"
	"snakepit/rules/dots"
)

// A string of a DNS TXT record holds 255 bytes.
const maxNameField = 255 - len("name=")

// announcement answers mDNS queries.
type announcement struct{ responder *mdns.Conn }

// announce does what it can: where multicast fails, a guest can still type the address.
func announce(listening *net.TCPAddr, name string, board dots.Board) announcement {
	if listening.IP.IsLoopback() {
		return announcement{}
	}
	// A random label collides with no other host's, and keeps the machine's name private.
	label := "dots-" + strings.ToLower(rand.Text()[:10])
	options := []mdns.ServerOption{
		mdns.WithLocalNames(label + ".local"),
		mdns.WithService(mdns.ServiceInstance{Instance: label, Service: service, Port: uint16(listening.Port), Text: textFields(name, board)}),
	}
	if !listening.IP.IsUnspecified() {
		options = append(options, mdns.WithLocalAddress(listening.IP))
	}
	responder, _ := openMulticast(listening.IP, options...)
	return announcement{responder}
}

func textFields(name string, board dots.Board) []mdns.TXTEntry {
	escaped := url.QueryEscape(name)
	for n := match.MaxName; len(escaped) > maxNameField; n-- {
		escaped = url.QueryEscape(match.FirstCharacters(name, n))
	}
	return []mdns.TXTEntry{
		mdns.NewTXTString("v", strconv.Itoa(version)),
		mdns.NewTXTString("name", escaped),
		mdns.NewTXTString("rows", strconv.Itoa(board.Rows)),
		mdns.NewTXTString("cols", strconv.Itoa(board.Cols)),
	}
}

func (a *announcement) stop() {
	if a.responder != nil {
		_ = a.responder.Close()
		a.responder = nil
	}
}
