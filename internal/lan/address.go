package lan

import (
	"net"
	"strconv"
	"strings"
)

// defaultPort is the TCP port of an address that names none.
const defaultPort = 7437

func withPort(address string) string {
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
