//go:build linux

package windowtest

import (
	"flag"
	"strconv"
	"strings"
	"testing"
)

var compatDir = flag.String("matrix", "", "test every platform, with the sdl2-compat that is in this `folder`")

// platform is one way for the picture to reach the screen.
type platform struct {
	renderer string // as SDL names it
	compat   bool   // sdl2-compat, in place of the machine's SDL
	weston   bool   // in place of X11
}

func (p platform) String() string {
	library, server := "system", "x11"
	if p.compat {
		library = "compat"
	}
	if p.weston {
		server = "weston"
	}
	return p.renderer + "-" + library + "-" + server
}

// platforms is OpenGL on X11, which the other tests leave out, or with -matrix all of them.
func platforms() (all []platform) {
	if *compatDir == "" {
		return []platform{{renderer: "opengl"}}
	}
	for _, renderer := range []string{"software", "opengl", "opengles2"} {
		for _, compat := range []bool{false, true} {
			all = append(all, platform{renderer, compat, false}, platform{renderer, compat, true})
		}
	}
	return all
}

func onEachPlatform(t *testing.T, test func(*game)) {
	for _, p := range platforms() {
		t.Run(p.String(), func(t *testing.T) {
			g := newGame(t)
			g.moveTo(p)
			test(g)
		})
	}
}

// moveTo makes the game start on a platform. SDL falls back in silence, so it
// also checks that the platform is the one that the program gets.
func (g *game) moveTo(p platform) {
	t := g.t
	t.Helper()
	g.env = append(g.env, "SDL_RENDER_DRIVER="+p.renderer)
	if p.compat {
		g.env = append(g.env, "LD_LIBRARY_PATH="+*compatDir)
	} else if *compatDir != "" {
		g.env = append(g.env, "LD_LIBRARY_PATH=")
	}
	driver := "x11"
	if p.weston {
		var err error
		g.weston, err = g.desktop.StartWeston()
		must(t, err)
		t.Cleanup(g.weston.Close)
		driver = "wayland"
	}

	out, err := g.command("doctor").CombinedOutput()
	said := strings.Join(strings.Fields(strings.ReplaceAll(string(out), ":", "")), " ")
	if err != nil || !strings.Contains(said, "through "+driver) || !strings.Contains(said, "renderer "+p.renderer+" ") {
		t.Fatalf("this is not %v (%v):\n%s", p, err, out)
	}
	_, version, _ := strings.Cut(said, "SDL ")
	version, _, _ = strings.Cut(version, " ")
	t.Logf("SDL %s", version)
	if p.compat && !isCompat(version) {
		t.Fatalf("%s does not hold sdl2-compat", *compatDir)
	}
}

// isCompat knows sdl2-compat by its patch number, which starts at 50.
func isCompat(version string) bool {
	patch, err := strconv.Atoi(version[strings.LastIndex(version, ".")+1:])
	return err == nil && patch >= 50
}
