package lan

import (
	"errors"
	"io"
	"net"
	"slices"

	"github.com/pion/logging"
	"github.com/pion/mdns/v2"
	"golang.org/x/net/ipv4"
)

// service is the game's DNS-SD type.
const service = "_snakepit-dots._tcp"

var errNoNetwork = errors.New("this machine is not on a network")

// openMulticast joins mDNS on the networks that have an address, or on all of them for 0.0.0.0.
func openMulticast(address net.IP, options ...mdns.ServerOption) (*mdns.Conn, error) {
	var devices []net.Interface
	for _, n := range networks() {
		if n.device.Flags&net.FlagMulticast != 0 && (address.IsUnspecified() || address.Equal(n.ip)) {
			devices = append(devices, n.device)
		}
	}
	if devices == nil {
		return nil, errNoNetwork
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
