//go:build linux

package netrig

import (
	"errors"
	"fmt"
)

// Lab is a host and its guests on one bridge, which has a namespace of its own too.
// Only threads of this process hold the namespaces, so they vanish with it, even if it crashes.
type Lab struct {
	Host   *Machine
	Guests []*Machine

	bridge *Machine
}

// NewLab makes a lab. The host's link is clean, and each guest's is as given. Call Isolate first.
func NewLab(guests int, link Link) (*Lab, error) {
	if !Isolated() {
		return nil, errors.New("a lab is made only after Isolate")
	}
	if guests < 1 || guests > 250 {
		return nil, fmt.Errorf("a lab has 1 to 250 guests, not %d", guests)
	}
	lab := &Lab{}
	if err := lab.build(guests, link); err != nil {
		lab.Close()
		return nil, fmt.Errorf("making a lab: %w", err)
	}
	return lab, nil
}

func (l *Lab) build(guests int, link Link) (err error) {
	if l.bridge, err = newMachine(""); err != nil {
		return err
	}
	if err := l.bridge.ip("link add lab up type bridge mcast_snooping 0"); err != nil {
		return err
	}
	if l.Host, err = l.plugIn(1, Link{}); err != nil {
		return err
	}
	for i := range guests {
		guest, err := l.plugIn(2+i, link)
		if err != nil {
			return err
		}
		l.Guests = append(l.Guests, guest)
	}
	return nil
}

func (l *Lab) plugIn(number int, link Link) (*Machine, error) {
	m, err := newMachine(fmt.Sprint("198.18.0.", number)) // the range is set aside for benchmarks
	if err != nil {
		return nil, err
	}
	port := fmt.Sprint("port", number)
	if link == (Link{}) {
		err = l.bridge.ip(fmt.Sprintf("link add %s type veth peer name %s netns %d", port, device, m.thread))
	} else {
		err = link.connect(m, l.bridge, port)
	}
	if err == nil {
		err = errors.Join(
			l.bridge.ip("link set "+port+" master lab up"),
			m.ip("link set lo up", "address add "+m.Address+"/24 dev "+device, "link set "+device+" up", "route add default dev "+device))
	}
	if err != nil {
		m.close()
		return nil, err
	}
	return m, nil
}

// Close takes the lab away. A process that was started there with a Pdeathsig, as xrig's are, is sent it.
func (l *Lab) Close() {
	for _, m := range append(l.Guests, l.Host, l.bridge) {
		if m != nil {
			m.close()
		}
	}
}
