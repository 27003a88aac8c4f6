package launch

import (
	"testing"
	"time"

	"golang.org/x/sys/windows"
)

func TestSigningOutWaitsForTheProgramToLeave(t *testing.T) {
	left := make(chan struct{})
	OnSignOut(func() { close(left) })
	window := awaitOwnWindow(t)
	send := windows.NewLazySystemDLL("user32.dll").NewProc("SendMessageW")
	const wmQueryEndSession = 0x11
	if agreed, _, _ := send.Call(window, wmQueryEndSession, 0, 0); agreed == 0 {
		t.Fatal("it refused to sign out")
	}
	_, _, _ = send.Call(window, wmEndSession, 0, 0)
	select {
	case <-left:
		t.Fatal("it left although the signing out was called off")
	default:
	}
	returned := make(chan struct{})
	go func() {
		_, _, _ = send.Call(window, wmEndSession, 1, 0)
		close(returned)
	}()
	select {
	case <-left:
	case <-time.After(30 * time.Second):
		t.Fatal("it was not told to leave")
	}
	select {
	case <-returned:
		t.Fatal("it let Windows end it before it had left")
	case <-time.After(time.Second):
	}
}

// awaitOwnWindow finds the hidden window.
func awaitOwnWindow(t *testing.T) (found uintptr) {
	visit := windows.NewCallback(func(window windows.HWND, _ uintptr) uintptr {
		var pid uint32
		var class [16]uint16
		_, _ = windows.GetWindowThreadProcessId(window, &pid)
		_, _ = windows.GetClassName(window, &class[0], int32(len(class)))
		if pid == windows.GetCurrentProcessId() && windows.UTF16ToString(class[:]) == "Static" {
			found = uintptr(window)
		}
		return 1
	})
	for tries := 0; tries < 600 && found == 0; tries++ {
		_ = windows.EnumWindows(visit, nil)
		time.Sleep(100 * time.Millisecond)
	}
	if found == 0 {
		t.Fatal("it made no window")
	}
	return found
}
