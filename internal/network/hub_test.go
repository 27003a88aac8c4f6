package network

import (
	"net"
	"testing"
	"time"
)

func TestCallersPastTheCapWaitForASocketToClose(t *testing.T) {
	listener, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	hub := NewHub(t.Context(), Protocol[string]{Timing: Timing{Heartbeat: time.Hour, Silence: time.Hour}})
	hub.Accept(listener, 1)
	for range 2 {
		socket, err := net.Dial("tcp", listener.Addresses()[0])
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = socket.Close() }()
	}
	first := <-hub.Arrivals
	select {
	case a := <-hub.Arrivals:
		t.Fatalf("%+v came while the only socket was in use", a)
	case <-time.After(50 * time.Millisecond):
	}
	first.From.Cut()
	for a := range hub.Arrivals {
		if a.Opened { // anything else is the end of the first
			a.From.Cut()
			return
		}
	}
}
