package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snakepit/internal/match"
	"snakepit/internal/store/textfile"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

func previewFrame() gfx.Rect { return gfx.R(305, 76, 644, 344) }

// Draw draws the list, and the chosen level or pack, or what is wrong with it.
func (l *List) Draw() {
	st := l.st
	st.Needs.Tune = sounds.Title
	st.Page(l.title)
	st.Prompts(ui.Says(input.Confirm, st.T("Select")), ui.Says(input.Back, st.T("Back")))
	if l.menu == nil {
		l.drawEmpty()
		return
	}
	l.menu.Draw()
	e, isEntry := l.shown[l.menu.Focus]
	switch {
	case l.menu.Focus == l.create:
		l.drawInvitation()
		return
	case !isEntry:
		return
	case e.Level != nil:
		l.look.DrawPreview(st, e.Level)
	default:
		l.drawPack(e)
	}
	if e.Fault != nil {
		l.drawFault(e)
	}
	if e.readOnly {
		st.Text(22, 515, gfx.Ink(gfx.Small, st.Art.Dim).Within(540), st.T("This machine's, and read-only."))
	}
	if e.builtIn {
		st.Hint(gfx.R(previewFrame().X, 460, previewFrame().W, 42), gfx.Ink(gfx.Small, st.Art.Dim), st.T("The levels of the first edition."))
	} else if !st.Settings.Kiosk {
		frame, y := previewFrame(), 460
		room := frame.W / gfx.Small
		for line := range slices.Chunk([]rune(shortPath(e.Path, 2*room)), room) {
			st.Text(frame.X, y, gfx.Ink(gfx.Small, st.Art.Dim), string(line))
			y += gfx.LineHeight(gfx.Small)
		}
	}
}

// drawFault draws the first line of an entry's fault over its preview, without the folder's path.
func (l *List) drawFault(e entry) {
	st := l.st
	folder := filepath.Dir(e.Path) + string(filepath.Separator)
	fault, _, _ := strings.Cut(strings.TrimPrefix(e.Fault.Error(), folder), "\n")
	box := gfx.R(325, 200, 600, 110)
	st.Box(box, st.Art.Back.Alpha(230), st.Art.Bad)
	st.Hint(box.Inset(16), gfx.Ink(gfx.Small, st.Art.Text), match.FirstCharacters(textfile.Printable(fault), 160))
}

func (l *List) drawEmpty() {
	st := l.st
	switch {
	case !l.loaded:
	case st.Settings.Kiosk || l.shelf.readOnly:
		st.Hint(gfx.R(30, 260, gfx.Width-60, 100), gfx.Ink(gfx.Normal, st.Art.Text).Centred(), st.T("There are no levels here."))
	default:
		st.Panel(gfx.R(130, 150, 700, 240))
		l.drawFolder(gfx.R(160, 185, 640, 120), st.T("No levels yet. To make this a pack, put some in this folder:"))
	}
}

func (l *List) drawInvitation() {
	frame := previewFrame()
	l.st.Panel(frame)
	l.drawPicture(gfx.R(frame.X, frame.Y+12, frame.W, 210))
	l.drawFolder(gfx.R(frame.X+16, frame.Y+236, frame.W-32, 50), l.st.T("Draw a level, drop one on this window, or put some in this folder:"))
}

// drawFolder draws an invitation in an area, and the folder's path under it.
func (l *List) drawFolder(area gfx.Rect, invitation string) {
	st := l.st
	below := st.Hint(area, gfx.Ink(gfx.Normal, st.Art.Text).Centred(), invitation) + 4
	st.Paragraph(gfx.R(area.X, below, area.W, 0), gfx.Ink(gfx.Small, st.Art.Accent).Centred(), shortPath(l.shelf.dir, 100))
}

// drawPack shows a pack's first levels side by side.
func (l *List) drawPack(e entry) {
	st, frame := l.st, previewFrame()
	st.Panel(frame)
	play.DrawTitle(st, gfx.R(frame.X, 432, frame.W-130, gfx.Normal), e.label(), e.author())
	if len(e.pack) == 0 {
		return
	}
	st.Text(frame.Right(), 435, gfx.Ink(gfx.Small, st.Art.Dim).Righted().Within(124), st.N(len(e.pack), "%d level", "%d levels"))
	const side = 2 // the largest map just fits a quarter
	inside := frame.Inset(2)
	width, height := inside.W/side, inside.H/side
	for i, level := range e.pack[:min(len(e.pack), side*side)] {
		place := gfx.R(inside.X+i%side*width, inside.Y+i/side*height, width, height)
		st.Fill(place.Inset(2), st.Art.World(level.World, l.look.Home).Backdrop)
		l.look.DrawLevel(st, level, art.GridFilling(place.Inset(3), level.Rows, level.Cols))
	}
}

// drawPackRow draws a button with a folder on it.
func (l *List) drawPackRow(e entry, item *ui.Item, focused bool) {
	st := l.st
	fill, edge, ink, folder := st.Art.Raised, st.Art.Edge, st.Art.Text, st.Art.Accent
	if e.readOnly || e.builtIn {
		folder = st.Art.Good
	}
	if focused {
		fill, edge, ink, folder = st.Art.Accent, gfx.White, st.Art.Back, st.Art.Back
	}
	st.Box(item.Rect, fill, edge)
	st.Fill(gfx.R(item.X+10, item.Centre().Y-9, 9, 3), folder)
	st.Fill(gfx.R(item.X+10, item.Centre().Y-6, 20, 14), folder)
	st.Text(item.Centre().X+1, item.Centre().Y-gfx.Small/2, st.Growing(gfx.Ink(gfx.Small, ink), item.H).Centred().Within(item.W-72), item.Label)
}

// shortPath writes the home folder as ~, and cuts the start off a path that is still too long.
func shortPath(path string, most int) string {
	if home, err := os.UserHomeDir(); err == nil && filepath.Separator == '/' && strings.HasPrefix(path, home+"/") {
		path = "~" + path[len(home):]
	}
	chars := []rune(textfile.Printable(path))
	if len(chars) > most {
		return "…" + string(chars[len(chars)-most+1:])
	}
	return string(chars)
}
