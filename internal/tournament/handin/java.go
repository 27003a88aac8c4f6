package handin

import (
	"context"
	_ "embed"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
)

//go:embed Compile.java
var javaCompiler []byte

// confinedHeap sizes the heap by the sandbox's limit, where Java would go by the machine's memory.
const confinedHeap = "-XX:MaxRAM=2g"

var javaHome = regexp.MustCompile(`java\.home = ([^\r\n]+)`)

func findJava() (interpreter, error) {
	settings, _ := exec.Command("java", "-XshowSettings:properties", "-version").CombinedOutput()
	found := javaHome.FindSubmatch(settings)
	if found == nil {
		return interpreter{}, errors.New("it needs java, which does not start on this machine")
	}
	home := string(found[1])
	java := interpreter{path: filepath.Join(home, "bin", "java"), files: []string{home}}
	java.trial = append(quickJava(), confinedHeap, "-version")
	return java, nil
}

// quickJava lists the flags that make Java start quickly and use few threads.
func quickJava() []string {
	return []string{"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"}
}

func (w *Workshop) prepareJava(ctx context.Context, c cell, kind kind, output io.Writer) (launch, []interpreter, error) {
	java, err := w.java()
	if err != nil {
		return launch{}, nil, err
	}
	needs := []interpreter{java}
	start := append([]string{java.path}, quickJava()...)
	if w.sandbox != nil {
		start = append(start, confinedHeap)
	}
	jar := c.seenPath()
	if kind == javaSource {
		source, err := c.readSource()
		if err != nil {
			return launch{}, nil, err
		}
		dir, err := os.MkdirTemp(c.dir, "")
		if err != nil {
			return launch{}, nil, err
		}
		if err := os.WriteFile(filepath.Join(dir, "Compile.java"), javaCompiler, 0o600); err != nil {
			return launch{}, nil, err
		}
		compile := launch{dir: filepath.Join(c.seen, filepath.Base(dir)), words: slices.Concat(start, []string{"Compile.java"})}
		if err := w.runBuild(ctx, c, compile, needs, c.name+"\n"+source, output); err != nil {
			return launch{}, nil, err
		}
		jar = filepath.Join(compile.dir, "bot.jar")
	}
	return launch{words: append(start, "-jar", jar)}, needs, nil
}
