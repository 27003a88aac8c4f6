package ui

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"snakepit/internal/store/textfile"
	"snakepit/sdlview/internal/gfx"
)

const (
	maxNotices     = 3
	maxNoticeLines = 7
	noticeWidth    = 400
	noticeLetter   = 9 // how narrow its letters get before a message is cut
)

type notice struct {
	text    string
	until   time.Duration
	problem bool
}

// Notify shows a message for long enough to read it.
func (st *Stage) Notify(text string) { st.show(text, false) }

// Report shows a problem, if there is one, and writes it to stderr in English.
// doing says what failed, in English that has been through words.Mark. It may be empty.
func (st *Stage) Report(doing string, err error) {
	if err == nil {
		return
	}
	text, shown := err.Error(), st.Explain(err)
	if doing != "" {
		text, shown = doing+": "+text, st.F("%s: %s", st.T(doing), shown)
	}
	if st.show(shown, true) {
		for line := range strings.SplitSeq(text, "\n") {
			fmt.Fprintln(st.stderr, "snakepit:", textfile.Printable(line))
		}
	}
}

// ReportOnce is Report for a problem that would come again at every turn.
func (st *Stage) ReportOnce(doing string, err error) {
	if err != nil && !slices.Contains(st.reported, doing) {
		st.reported = append(st.reported, doing)
		st.Report(doing, err)
	}
}

// ReportBriefly shows a few words, and leaves the whole problem for stderr.
func (st *Stage) ReportBriefly(text string, err error) {
	st.Notify(text)
	fmt.Fprintln(st.stderr, "snakepit:", err)
}

// show reports false if the same message is up already.
func (st *Stage) show(text string, problem bool) bool {
	text, _, _ = strings.Cut(text, "\n")
	first, size := utf8.DecodeRuneInString(text)
	text = textfile.Printable(string(unicode.ToUpper(first)) + text[size:])
	for gfx.LineCount(text, noticeLetter, noticeWidth-24) > maxNoticeLines {
		// The middle of a long message is a path; its end is the cause.
		chars := []rune(text)
		text = string(chars[:30]) + "…" + string(chars[max(36, len(chars)-200):])
	}
	count := len(st.notices)
	st.notices = slices.DeleteFunc(st.notices, func(n notice) bool { return n.text == text })
	isNew := len(st.notices) == count
	st.notices = append(st.notices, notice{text, st.Now + readingTime(text), problem})
	st.notices = st.notices[max(len(st.notices)-maxNotices, 0):]
	return isNew
}

func readingTime(text string) time.Duration {
	return 1500*time.Millisecond + time.Duration(gfx.Length(text))*45*time.Millisecond
}

// updateNotices drops those that have been read. A footer holds only the newest, so there the others wait their turn.
func (st *Stage) updateNotices() {
	if st.Needs.Footer.W > 0 {
		for i := len(st.notices) - 2; i >= 0; i-- {
			st.notices[i].until = st.notices[i+1].until + readingTime(st.notices[i].text)
		}
	}
	st.notices = slices.DeleteFunc(st.notices, func(n notice) bool { return !st.ScheduleWake(n.until) })
}

func (st *Stage) drawNotices() {
	bottom := promptY - 6
	for _, n := range slices.Backward(st.notices) {
		edge := st.Art.Accent
		if n.problem {
			edge = st.Art.Bad
		}
		if st.Needs.Footer.W > 0 {
			st.drawInFooter(n.text, edge)
			return
		}
		size := st.Enlarged(gfx.Small)
		width := min(max(gfx.Length(n.text)*size, noticeWidth-24), st.Enlarged(noticeWidth-24))
		lines := min(gfx.LineCount(n.text, size, width), maxNoticeLines)
		height := (lines-1)*gfx.LineHeight(size) + size + 24
		box := gfx.R(gfx.Width-15-width-24, bottom-height, width+24, height)
		if box.Y < 0 {
			return
		}
		st.Box(box, st.Art.Raised, edge)
		st.Hint(box.Inset(12), gfx.Ink(gfx.Small, st.Art.Text), n.text)
		bottom = box.Y - 6
	}
}

// drawInFooter has room for one line of small text, or two of tiny.
func (st *Stage) drawInFooter(text string, edge gfx.Color) {
	footer := st.Needs.Footer
	area := gfx.R(footer.X+6, footer.Y, footer.W-12, footer.H-3)
	pen := st.Growing(gfx.Ink(gfx.Small, st.Art.Text), area.H).Centred()
	if pen.Height(area, text) > area.H {
		pen.Size = gfx.Tiny
	}
	area.Y += (footer.H - pen.Height(area, text)) / 2
	st.Box(footer, st.Art.Raised, edge)
	st.Paragraph(area, pen, text)
}
