package program

import (
	"errors"
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// family is a program and its descendants: a job, which Windows ends when its handle closes, even if the game is killed outright.
type family struct{ job windows.Handle }

func startFamily(cmd *exec.Cmd) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	f := &family{job}
	limits := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{}
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = f.start(cmd)
	}
	if err != nil {
		f.kill()
		return nil, err
	}
	return f, nil
}

// start holds the program until it is in the job: a child that it started
// before then would stay outside (Microsoft's page on AssignProcessToJobObject).
func (f *family) start(cmd *exec.Cmd) error {
	cmd.SysProcAttr.CreationFlags |= windows.CREATE_SUSPENDED
	if err := cmd.Start(); err != nil {
		return err
	}
	var refusal error
	err := cmd.Process.WithHandle(func(process uintptr) { refusal = f.admit(process) })
	if err = errors.Join(err, refusal); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait() // it was killed
	}
	return err
}

func (f *family) admit(process uintptr) error {
	if err := windows.AssignProcessToJobObject(f.job, windows.Handle(process)); err != nil {
		return err
	}
	// ResumeThread would need the thread's handle, which Go has closed.
	status, _, _ := windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess").Call(process)
	if failure := windows.NTStatus(status); failure != windows.STATUS_SUCCESS {
		return failure
	}
	return nil
}

func (f *family) kill() { _ = windows.CloseHandle(f.job) }
