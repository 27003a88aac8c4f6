package lan

import (
	"crypto/rand"
	"io"
	"log"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/hashicorp/mdns"

	"snakepit/internal/match"
	"snakepit/rules/dots"
)

const (
	service      = "_snakepit-dots._tcp"
	maxTextField = 255 // bytes in one string of a DNS TXT record
)

var silent = log.New(io.Discard, "", 0)

// announcement answers mDNS queries, with a server for each interface.
type announcement []*mdns.Server

// announce does what it can: where multicast fails, a guest can still type the address.
func announce(listening *net.TCPAddr, name string, board dots.Board) announcement {
	if listening.IP.IsLoopback() {
		return nil
	}
	var ips []net.IP
	devices := map[int]net.Interface{}
	for _, n := range networks() {
		if n.device.Flags&net.FlagMulticast != 0 && (listening.IP.IsUnspecified() || listening.IP.Equal(n.IP)) {
			ips, devices[n.device.Index] = append(ips, n.IP), n.device
		}
	}
	if ips == nil {
		return nil
	}
	// A random label collides with no other host's, and keeps the machine's name private.
	label := "dots-" + strings.ToLower(rand.Text()[:10])
	zone, err := mdns.NewMDNSService(label, service, "", label+".local.", listening.Port, ips, textFields(name, board, ips))
	if err != nil {
		return nil
	}
	var servers announcement
	for _, device := range devices {
		if server, err := mdns.NewServer(&mdns.Config{Zone: zone, Iface: &device, Logger: silent}); err == nil {
			servers = append(servers, server)
		}
	}
	return servers
}

// textFields repeats the addresses, as the mdns client keeps only one A record of a host.
func textFields(name string, board dots.Board, ips []net.IP) []string {
	nameField := "name=" + url.QueryEscape(name)
	for n := match.MaxName; len(nameField) > maxTextField; n-- {
		nameField = "name=" + url.QueryEscape(match.FirstCharacters(name, n))
	}
	fields := []string{"v=" + strconv.Itoa(version), nameField, "rows=" + strconv.Itoa(board.Rows), "cols=" + strconv.Itoa(board.Cols)}
	for _, ip := range ips {
		fields = append(fields, "ip="+ip.String())
	}
	return fields
}

func (a *announcement) stop() {
	for _, server := range *a {
		_ = server.Shutdown()
	}
	*a = nil
}
