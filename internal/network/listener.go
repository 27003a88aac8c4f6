package network

import (
	"crypto/rand"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/pion/mdns/v2"
)

// Field is one string of a service's DNS TXT record.
type Field struct{ Key, Value string }

// Fits reports whether the field is short enough to announce.
func (f Field) Fits() bool { return len(f.Key+"="+url.QueryEscape(f.Value)) <= 255 }

// Listener is a host's TCP port, and its announcement by mDNS.
type Listener struct {
	socket    net.Listener
	local     *net.TCPAddr
	addresses atomic.Pointer[[]string]
	responder *mdns.Conn // nil while nothing is announced
}

// WithPort completes an address that names no port.
func WithPort(address string, defaultPort int) string {
	address = strings.TrimSpace(address)
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host = strings.Trim(address, "[]")
	}
	if port == "" {
		port = strconv.Itoa(defaultPort)
	}
	return net.JoinHostPort(host, port)
}

// Listen opens a host:port, on every interface if the host is empty.
func Listen(address string) (*Listener, error) {
	socket, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	l := &Listener{socket: socket, local: socket.Addr().(*net.TCPAddr)}
	l.addresses.Store(new(addressesOf(l.local)))
	return l, nil
}

// Addresses lists each host:port that a guest may type. Any goroutine may ask.
func (l *Listener) Addresses() []string { return slices.Clone(*l.addresses.Load()) }

// OwnAddress is where this machine reaches the listener.
func (l *Listener) OwnAddress() string {
	if l.local.IP.IsUnspecified() {
		return net.JoinHostPort("127.0.0.1", strconv.Itoa(l.local.Port))
	}
	return l.local.String()
}

func addressesOf(listening *net.TCPAddr) []string {
	if !listening.IP.IsUnspecified() {
		return []string{listening.String()}
	}
	port := strconv.Itoa(listening.Port)
	var addresses []string
	for _, n := range networks() {
		addresses = append(addresses, net.JoinHostPort(n.ip.String(), port))
	}
	if addresses == nil {
		return []string{net.JoinHostPort("127.0.0.1", port)}
	}
	return addresses
}

// Announce offers a DNS-SD service, and reports whether Addresses has changed. Call it again after
// each SearchPause, as cables and Wi-Fi come and go. To change the fields, Withdraw first.
func (l *Listener) Announce(service, labelPrefix string, fields []Field) (readdressed bool) {
	addresses := addressesOf(l.local)
	readdressed = !slices.Equal(addresses, l.Addresses())
	if readdressed {
		l.Withdraw()
		l.addresses.Store(&addresses)
	}
	if l.responder != nil || l.local.IP.IsLoopback() {
		return readdressed
	}
	// A random label collides with no other host's, and keeps the machine's name private.
	label := labelPrefix + strings.ToLower(rand.Text()[:10])
	instance := mdns.ServiceInstance{Instance: label, Service: service, Port: uint16(l.local.Port)}
	for _, f := range fields {
		instance.Text = append(instance.Text, mdns.NewTXTString(f.Key, url.QueryEscape(f.Value)))
	}
	options := []mdns.ServerOption{mdns.WithLocalNames(label + ".local"), mdns.WithService(instance)}
	if !l.local.IP.IsUnspecified() {
		options = append(options, mdns.WithLocalAddress(l.local.IP))
	}
	l.responder, _ = openMulticast(l.local.IP, options...) // if it fails, a guest can still type the address
	return readdressed
}

// Withdraw ends the announcement. The port stays open.
func (l *Listener) Withdraw() {
	if l.responder != nil {
		_ = l.responder.Close()
		l.responder = nil
	}
}

// Close ends the announcement and frees the port.
func (l *Listener) Close() {
	_ = l.socket.Close()
	l.Withdraw()
}
