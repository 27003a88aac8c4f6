package dotsview

import (
	"slices"
	"strconv"

	"snakepit/internal/games/dotsgame/lessons"
	"snakepit/internal/settings"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// lessonList is the screen that offers the lessons, a row for each topic.
type lessonList struct {
	*ui.MenuScreen
	host     play.Host
	all      []lessons.Lesson
	previews []*board
	done     []string // the lessons' IDs; a kiosk forgets them when this screen closes

	showChains bool // kept from one lesson to the next
}

func newLessonList(host play.Host) *lessonList {
	st := host.Stage
	l := &lessonList{host: host, all: lessons.All()}
	if !st.Settings.Kiosk {
		l.done = st.Settings.DotsLessons
	}
	var items []*ui.Item
	row, col := -1, 0
	for place, lesson := range l.all {
		col++
		if l.startsTopic(place) {
			row, col = row+1, 0
		}
		items = append(items, &ui.Item{
			Rect: gfx.R(246+col*66, 84+row*58, 58, 50), Label: strconv.Itoa(place + 1),
			Do:    func() { l.open(place) },
			Paint: func(item *ui.Item, focused bool) { l.drawTile(item, focused, l.isDone(place)) },
		})
		l.previews = append(l.previews, newBoard(st, lessonMatch(st, lesson)))
	}
	l.MenuScreen = ui.NewMenuScreen(st.T("Lessons"), ui.NewMenu(st, gfx.Normal, items...), nil)
	l.SetFocus(items[max(lessons.Next(l.all, l.done, 0), 0)])
	return l
}

func (l *lessonList) startsTopic(place int) bool {
	return place == 0 || l.all[place].Topic != l.all[place-1].Topic
}

func (l *lessonList) isDone(place int) bool { return slices.Contains(l.done, l.all[place].ID) }

// after is the lesson to go on to, or -1 at the end of the course.
func (l *lessonList) after(place int) int {
	if place+1 < len(l.all) {
		return place + 1
	}
	return lessons.Next(l.all, l.done, 0)
}

func (l *lessonList) open(place int) {
	l.SetFocus(l.Items[place])
	l.host.Stage.Push(newLesson(l, place))
}

func (l *lessonList) markDone(place int) {
	if !l.isDone(place) {
		l.done = append(slices.Clone(l.done), l.all[place].ID)
	}
	if st := l.host.Stage; !st.Settings.Kiosk {
		st.Change(func(s *settings.Settings) { s.DotsLessons = l.done })
	}
	if next := lessons.Next(l.all, l.done, place); next >= 0 {
		l.SetFocus(l.Items[next])
	}
}

func (l *lessonList) Draw() {
	st, done := l.host.Stage, 0
	st.Page(l.Title)
	for place, item := range l.Items {
		if l.startsTopic(place) {
			st.Text(30, item.Y+17, gfx.Ink(gfx.Normal, st.Art.Text).Fitting(208), st.T(l.all[place].Topic))
		}
		if l.isDone(place) {
			done++
		}
	}
	l.Menu.Draw()

	place, panel := slices.Index(l.Items, l.Focus), gfx.R(526, 84, 410, 398)
	st.Panel(panel)
	st.Text(panel.Centre().X, panel.Y+20, st.Heading(gfx.Large).Centred().Fitting(panel.W-16), st.T(l.all[place].Title))
	l.previews[place].drawIn(gfx.R(panel.X+16, panel.Y+62, panel.W-32, panel.H-78), 90)
	// Translators: lessons.
	st.Text(30, 515, gfx.Ink(gfx.Small, st.Art.Dim), st.F("%d of %d done", done, len(l.all)))
	st.Prompts(ui.Says(input.Confirm, st.T("Play")), ui.Says(input.Back, st.T("Back")))
}

// drawTile draws a lesson's number. One that is done wears a medal.
func (l *lessonList) drawTile(item *ui.Item, focused, done bool) {
	st := l.host.Stage
	fill, edge, ink := st.Art.Raised, st.Art.Edge, st.Art.Text
	if done {
		fill, edge = st.Art.Good.Mix(st.Art.Back, 70), st.Art.Good
	}
	if focused {
		fill, edge, ink = st.Art.Accent, gfx.White, st.Art.Back
	}
	st.Box(item.Rect, fill, edge)
	st.Text(item.Centre().X+1, item.Centre().Y-gfx.Normal/2, gfx.Ink(gfx.Normal, ink).Centred(), item.Label)
	if done {
		st.Sprite(st.Art.Medal, uint32(arcade.GoldMedal), gfx.R(item.Right()-18, item.Y-4, 22, 22))
	}
}
