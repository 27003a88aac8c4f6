package cli

import (
	"fmt"
	"os"
	"runtime"
	"time"

	"snakepit/internal/cli/command"
	"snakepit/internal/records"
	"snakepit/internal/store/textfile"
)

// How long a command waits for a shared folder that does not answer.
const folderPatience = 5 * time.Second

type doctorCommand struct{}

func (doctorCommand) Run(w World) error {
	o, err := command.WindowFlags{}.Options(w)
	if err != nil {
		return err
	}
	say := func(topic, format string, args ...any) {
		fmt.Fprintf(w.Stdout, "%-15s %s\n", topic+":", textfile.Printable(fmt.Sprintf(format, args...)))
	}
	say("version", "snakepit %s, %s/%s", Version, runtime.GOOS, runtime.GOARCH)
	o.Diagnose = say
	if err := w.OpenWindow(o); err != nil {
		say("display", "%v", err)
	}

	_, scoreProblems := records.LoadScores(o.Home)
	o.Problems = append(o.Problems, scoreProblems...)
	for _, file := range []struct{ topic, path string }{
		{"machine file", w.MachineFile}, {"trial file", os.Getenv(command.TrialVariable)}, {"settings", o.Home.SettingsFile()},
		{"scores", o.Home.ScoresDir()}, {"levels", o.Home.LevelsDir()},
	} {
		if _, err := os.Stat(file.path); err == nil {
			say(file.topic, "%s", file.path)
		} else if file.path != "" {
			say(file.topic, "%s (not there)", file.path)
		}
	}
	say("locked", "%v", o.Machine.Locks())
	if folder := o.SharedFolder(); folder.Dir == "" {
		say("shared scores", "off")
	} else {
		say("shared scores", "%s", folder.Dir)
		if err := unlessItHangs(folder.Dir, folder.Check); err != nil {
			o.Problems = append(o.Problems, err)
		}
	}
	if dir := o.Machine.Levels; dir != "" {
		say("lab's levels", "%s", dir)
		err := unlessItHangs(dir, func() error {
			_, err := os.ReadDir(dir)
			return textfile.About(dir, err)
		})
		if err != nil {
			o.Problems = append(o.Problems, err)
		}
	}
	for _, problem := range o.Problems {
		say("problem", "%v", problem)
	}
	if len(o.Problems) > 0 {
		return command.ErrReported
	}
	return nil
}

// unlessItHangs runs do, but gives up on a folder that hangs, as a dead network mount does.
func unlessItHangs(folder string, do func() error) error {
	done := make(chan error, 1)
	go func() { done <- do() }()
	select {
	case err := <-done:
		return err
	case <-time.After(folderPatience):
		return fmt.Errorf("%s: the folder does not answer", folder)
	}
}
