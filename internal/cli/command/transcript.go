package command

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"

	"snakepit/internal/store/textfile"
)

const transcriptHeading = "# A snakepit transcript. N> was sent to the Nth program that started, and N< is what it wrote.\n"

// transcript is the file of --transcript. It is not buffered, so it is whole however the command ends.
type transcript struct {
	file     *os.File
	programs atomic.Int64
	failure  sync.Once
}

// openTranscript replaces only an earlier transcript, since a slip could name the bot's own source.
func openTranscript(path string) (*transcript, error) {
	if holdsOtherWork(path) {
		return nil, textfile.About(path, errors.New("it is not a transcript, so it will not be replaced"))
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	if err == nil {
		_, err = file.WriteString(transcriptHeading)
	}
	return &transcript{file: file}, textfile.About(path, err)
}

func holdsOtherWork(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return true
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(transcriptHeading))))
	return string(start) != transcriptHeading
}

func (t *transcript) nextProgram(w World) io.Writer { return numberedLines{t, t.programs.Add(1), w} }

// numberedLines takes one line at each write, and puts its program's number before it.
type numberedLines struct {
	*transcript
	number int64
	world  World
}

func (n numberedLines) Write(line []byte) (int, error) {
	if _, err := fmt.Fprintf(n.file, "%d%s", n.number, line); err != nil {
		n.failure.Do(func() { n.world.Warn(textfile.About(n.file.Name(), err)) })
		return 0, err
	}
	return len(line), nil
}
