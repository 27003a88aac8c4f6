//go:build linux

package netrig

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

// Link is the delay and loss of a connection, in each direction. The zero Link is a clean cable.
// Any other is made by relaying frames between two tap devices, because not every kernel has netem.
type Link struct {
	Delay, Jitter time.Duration // evenly spread over Delay ± Jitter; but no frame overtakes another
	Loss          float64       // from 0 to 1
}

// BadWiFi is the link that rooms are held to.
func BadWiFi() Link {
	return Link{Delay: 40 * time.Millisecond, Jitter: 20 * time.Millisecond, Loss: 0.02}
}

func (l Link) connect(m, bridge *Machine, port string) error {
	near, err := m.openTap(device)
	if err != nil {
		return err
	}
	far, err := bridge.openTap(port)
	if err != nil {
		return err
	}
	go l.carry(near, far)
	go l.carry(far, near)
	return nil
}

func (m *Machine) openTap(name string) (tap *os.File, _ error) {
	request, err := unix.NewIfreq(name)
	if err != nil {
		return nil, err
	}
	request.SetUint16(unix.IFF_TAP | unix.IFF_NO_PI)
	err = m.Do(func() error {
		fd, err := unix.Open("/dev/net/tun", unix.O_RDWR|unix.O_CLOEXEC|unix.O_NONBLOCK, 0)
		if err != nil {
			return os.NewSyscallError("opening /dev/net/tun", err)
		}
		if err := unix.IoctlIfreq(fd, unix.TUNSETIFF, request); err != nil {
			return errors.Join(err, unix.Close(fd))
		}
		tap = os.NewFile(uintptr(fd), name)
		m.taps = append(m.taps, tap)
		return nil
	})
	return tap, err
}

// carry passes frames one way, until the tap is closed.
func (l Link) carry(from, to *os.File) {
	type frame struct {
		data []byte
		due  time.Time
	}
	inFlight := make(chan frame, 1024)
	defer close(inFlight)
	go func() {
		for f := range inFlight {
			time.Sleep(time.Until(f.due))
			_, _ = to.Write(f.data) // fails while the other end is down, as a cable would
		}
	}()
	buffer := make([]byte, 2048)
	for {
		size, err := from.Read(buffer)
		if err != nil {
			return
		}
		if rand.Float64() >= l.Loss {
			delay := l.Delay - l.Jitter + rand.N(2*l.Jitter+1)
			inFlight <- frame{slices.Clone(buffer[:size]), time.Now().Add(delay)}
		}
	}
}
