//go:build linux

package netrig

import (
	"encoding/binary"
	"net"
	"slices"
	"sync"
	"time"
)

// Echo has every guest send the host so many datagrams, a gap apart, and lists
// the round trips of those that came back. It tells what the links really do.
func (l *Lab) Echo(count int, gap time.Duration) ([]time.Duration, error) {
	host, err := l.Host.listenUDP()
	if err != nil {
		return nil, err
	}
	defer func() { _ = host.Close() }()
	go sendBack(host)

	trips := make([][]time.Duration, len(l.Guests))
	var guests sync.WaitGroup
	for i, guest := range l.Guests {
		socket, err := guest.listenUDP()
		if err != nil {
			return nil, err
		}
		guests.Go(func() { trips[i] = probe(socket, host.LocalAddr(), count, gap) })
	}
	guests.Wait()
	return slices.Concat(trips...), nil
}

func (m *Machine) listenUDP() (socket *net.UDPConn, _ error) {
	err := m.Do(func() (err error) {
		socket, err = net.ListenUDP("udp4", &net.UDPAddr{IP: net.ParseIP(m.Address)})
		return err
	})
	return socket, err
}

func sendBack(socket *net.UDPConn) {
	var stamp [8]byte
	for {
		_, from, err := socket.ReadFrom(stamp[:])
		if err != nil {
			return
		}
		_, _ = socket.WriteTo(stamp[:], from) // a failure counts as a loss
	}
}

// probe sends the datagrams, times those that come back, and closes the socket.
func probe(socket *net.UDPConn, host net.Addr, count int, gap time.Duration) (trips []time.Duration) {
	const lastWait = 3 * time.Second // enough for ARP to try again
	defer func() { _ = socket.Close() }()
	began := time.Now()
	go func() {
		for range count {
			sentAt := binary.BigEndian.AppendUint64(nil, uint64(time.Since(began)))
			_, _ = socket.WriteTo(sentAt, host) // a failure counts as a loss
			time.Sleep(gap)
		}
		_ = socket.SetReadDeadline(time.Now().Add(lastWait)) // fails only once all are back
	}()
	var stamp [8]byte
	for len(trips) < count {
		if _, _, err := socket.ReadFrom(stamp[:]); err != nil {
			break
		}
		trips = append(trips, time.Since(began)-time.Duration(binary.BigEndian.Uint64(stamp[:])))
	}
	return trips
}
