//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"

	"snakepit/internal/room"
	"snakepit/internal/testrig/netrig"
	"snakepit/internal/testrig/xrig"
)

const code = "2718"

// class is a lab, and the programs that run in it.
type class struct {
	*netrig.Lab
	options
	homes     []xrig.Home
	processes []*xrig.Process
}

// preparer makes the command that runs a program in a home: Home.Command, or a desktop's.
type preparer func(home xrig.Home, program string, args ...string) *exec.Cmd

func newClass(o options, link netrig.Link) (*class, error) {
	lab, err := netrig.NewLab(o.guests, link)
	return &class{Lab: lab, options: o}, err
}

func (c *class) close() {
	for _, p := range slices.Backward(c.processes) {
		_ = p.Stop() // a failure shows in the figures
	}
	for _, home := range c.homes {
		home.Remove()
	}
	c.Close()
}

// start runs a program on a machine, in a new home.
func (c *class) start(m *netrig.Machine, prepare preparer, program string, args ...string) (p *xrig.Process, _ error) {
	home, err := xrig.NewHome()
	if err != nil {
		return nil, err
	}
	c.homes = append(c.homes, home)
	err = m.Do(func() (err error) {
		p, err = xrig.Start(prepare(home, program, args...))
		return err
	})
	if err == nil {
		c.processes = append(c.processes, p)
	}
	return p, err
}

// host opens a room that begins once every guest is there.
func (c *class) host(prepare preparer, flags ...string) (*xrig.Process, error) {
	args := append([]string{"room", "host", "--code", code, "--start-at", fmt.Sprint(c.guests)}, flags...)
	p, err := c.start(c.Host, prepare, c.binary, args...)
	if err != nil {
		return nil, err
	}
	return p, xrig.Await(func() error {
		return c.Host.Do(func() error {
			listening, err := exec.Command("sh", "-c", fmt.Sprint("PATH=$PATH:/usr/sbin ss -Hltn sport = ", room.DefaultPort)).Output()
			if err == nil && len(listening) == 0 {
				return fmt.Errorf("the room is not open: %s", p.Stderr())
			}
			return err
		})
	})
}

// attend starts a copy of this program as a guest, and passes on the news that it prints. The channel closes when it exits.
func (c *class) attend(m *netrig.Machine, name, player string) (<-chan news, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	printed, stdout, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer stdout.Close()
	piped := func(home xrig.Home, program string, args ...string) *exec.Cmd {
		cmd := home.Command(program, args...)
		cmd.Stdout = stdout
		return cmd
	}
	lines := make(chan news, 4*room.MaxRounds+2)
	go func() {
		defer close(lines)
		defer printed.Close()
		longestEvent := time.Duration(c.rounds)*(c.roundTime+30*time.Second) + time.Minute
		_ = printed.SetReadDeadline(time.Now().Add(longestEvent)) // cannot fail on a pipe
		decoder := json.NewDecoder(printed)
		for {
			var line news
			if decoder.Decode(&line) != nil {
				return
			}
			lines <- line
		}
	}()
	// In a real lab each player has a machine. Here they share the host's cores, so the computers run at a low priority.
	niceness := "5"
	if player == watchWord || player == personWord {
		niceness = "0"
	}
	_, err = c.start(m, piped, "nice", "-n", niceness, self, attendWord, c.Host.Address, name, player)
	return lines, err
}

// seatComputers has easy and medium players join from the machines, and gives their news by name.
func (c *class) seatComputers(machines []*netrig.Machine) (map[string]<-chan news, error) {
	all := map[string]<-chan news{}
	for i, m := range machines {
		name := fmt.Sprint("Guest ", i+1)
		lines, err := c.attend(m, name, [...]string{"easy", "medium"}[i%2])
		if err != nil {
			return nil, err
		}
		all[name] = lines
	}
	return all, nil
}

// complaints is what the programs have written to stderr.
func (c *class) complaints() (all string) {
	for _, p := range c.processes {
		all += p.Stderr()
	}
	return all
}
