package launch

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

// From winuser.h.
const (
	wmEndSession = 0x16
	gwlpWndProc  = ^uintptr(3) // -4
)

// OnSignOut calls leave, on another goroutine, when the user signs out or Windows shuts down. The program must then
// save and exit. One that loads user32.dll is sent no signal, so Microsoft's page on SetConsoleCtrlHandler
// has it make a hidden window and handle WM_ENDSESSION.
func OnSignOut(leave func()) {
	go func() {
		runtime.LockOSThread() // a window's messages go to the thread that made it
		user32 := windows.NewLazySystemDLL("user32.dll")
		byDefault := user32.NewProc("DefWindowProcW") // which agrees to WM_QUERYENDSESSION
		handle := func(window, message, wParam, lParam uintptr) uintptr {
			if uint32(message) == wmEndSession && wParam != 0 { // with 0, the signing out was called off
				leave()
				select {} // Windows may kill the program as soon as this returns
			}
			result, _, _ := byDefault.Call(window, message, wParam, lParam)
			return result
		}
		class := unsafe.Pointer(windows.StringToUTF16Ptr("STATIC"))
		window, _, _ := user32.NewProc("CreateWindowExW").Call(0, uintptr(class), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
		if window == 0 {
			return // there is no desktop to sign out of
		}
		_, _, _ = user32.NewProc("SetWindowLongPtrW").Call(window, gwlpWndProc, windows.NewCallback(handle))
		var message [6]uint64 // a MSG
		for {
			got, _, _ := user32.NewProc("GetMessageW").Call(uintptr(unsafe.Pointer(&message)), 0, 0, 0)
			if int32(got) <= 0 {
				return
			}
			_, _, _ = user32.NewProc("DispatchMessageW").Call(uintptr(unsafe.Pointer(&message)))
		}
	}()
}
