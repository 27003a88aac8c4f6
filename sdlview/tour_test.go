package sdlview

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"snakepit/sdlview/internal/gfx"
)

var lookTour = flag.Bool("look.tour", false, "tour the screens in -look.language, and check only their text")

// tour is the walk through the menus, and the tests that come to the screens beyond them.
var tour = []func(*testing.T){
	tourTheMenus,
	// Results, endings and dialogs.
	TestTheTallyGoesOnOrRetries, TestAnAssistedTallyKeepsClearOfItsEdges, TestTheTallyOpensAPatternAndRacesTheGoldRun,
	TestAFlawlessFirstLevelsBronzeIsExplained, TestTheLastLevelLeadsToTheEnding, TestRestartAndContinueKeepTheLevel,
	TestEndlessEndsAtAWallUnlessItWraps, TestADayShortOfBronzeIsNoPartOfAStreak, TestEveryTwistFitsTheCalendarAndTheTitle,
	TestSpampedeClassic, TestARunThatIsLeftIsResumed, TestASingleSavedRunCanBeDeleted, TestAReplaySeeksAndSteps,
	TestRebinding, TestLockedSettingsShowAsLockedAndStay, TestAFaultyPackOpensToShowWhatIsWrong, TestTheEditorSetsTheAuthorAndTheHint,
	TestFourPadsPlayAPartyARematchAndATeamMatch,
	// Dots.
	TestDotsByMouse, TestALessonByMouse, TestChainsAreCountedAndAHintSaysWhy, TestAReviewFindsTheLineThatLostAndPlaysOnFromIt,
	TestSavedGamesOfDotsAreToldApartAndPaged, TestAPersonPlaysAProgramWhichForfeits, TestTheHostDecidesWhoJoinsAndWhetherToRestart,
	TestTheLobbyListsAllThatItFinds,
	// Contests and the projector's board.
	TestAClassicContestCountsDownAndEndsOnYourPlace, TestSlowAssistIsWarnedOfBeforeAContest, TestAContestsSaveIsShownThereAndNotContinued,
	TestTheBoardShowsAReport, TestTheBoardFollowsTheFolder, TestTheBoardSaysWhyItHasNoFolder,
	// Rooms.
	TestARoomThatDoesNotAnswerIsExplained, TestNothingCoversThePitForALatecomer, TestAPartysLobbyFillsAPitThatEndsOnAPodium,
	TestANewcomerJoinsPlaysDropsAndIsRemovedWithAPad, TestTheBigScreenRunsACupFromAPad,
}

func tourTheMenus(t *testing.T) { walkWith(t, "keyboard") }

// A process has one window, and a room runs in real time. So each language gets a process, and they wait side by side.
func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	if *lookTour {
		for _, visit := range tour {
			t.Run(path.Ext(runtime.FuncForPC(reflect.ValueOf(visit).Pointer()).Name())[1:], visit)
		}
		return
	}
	if *lookLanguage != "" {
		t.Skip("the other tests come to the same screens")
	}
	files, err := filepath.Glob("../internal/words/po/*.po")
	if len(files) == 0 {
		t.Fatal("there are no catalogues", err)
	}
	var tours sync.WaitGroup
	for _, file := range append(files, longLanguage) {
		name := strings.TrimSuffix(filepath.Base(file), ".po")
		tours.Go(func() {
			process := exec.CommandContext(t.Context(), os.Args[0], "-test.run", "^"+t.Name()+"$", "-look.tour", "-look.language", name)
			process.Env = append(os.Environ(), "SCREENSHOTS=")
			if output, err := process.CombinedOutput(); err != nil {
				t.Errorf("in %s: %v\n%s", name, err, output)
			}
		})
	}
	tours.Wait()
}

// complaints keeps the errors of a check that is meant to fail.
type complaints struct {
	testing.TB
	all []string
}

func (c *complaints) Errorf(format string, args ...any) {
	c.all = append(c.all, fmt.Sprintf(format, args...))
}

// sketch is a screen that draws what it is told to.
type sketch struct {
	heats
	draw func()
}

func (s *sketch) Draw() { s.draw() }

func TestTheChecksOfTextCanFail(t *testing.T) {
	r := &rig{t: t, language: languageNamed(t, longLanguage)}
	r.open(unhurried)
	st, pen := r.st, gfx.Ink(gfx.Normal, gfx.White)
	text := st.T("Settings")
	for complaint, draw := range map[string]func(){
		"":                    func() { st.Text(100, 100, pen, text) },
		"is clipped":          func() { st.Text(100, 100, pen.Within(40), text) },
		"skips the catalogue": func() { st.Text(100, 100, pen, "Settings") },
		"no glyph":            func() { st.Text(100, 100, pen, "\U00013001") },
		"wrong placeholder":   func() { st.Text(100, 100, pen, st.T("Page %d of %d")) },
		"pixels high":         func() { st.Text(100, 100, gfx.Ink(gfx.Tiny-1, gfx.White), text) },
		"} over ":             func() { st.Text(100, 100, pen, text); st.Text(100, 108, pen, text) },
		"over the edge":       func() { st.Fill(gfx.R(90, 90, 80, 40), gfx.Black); st.Text(100, 100, pen, text) },
	} {
		st.Push(&sketch{heats{st: st}, draw})
		r.redraw()
		heard := &complaints{TB: t}
		r.t = heard
		r.checkText("sketch")
		r.t = t
		isOther := func(said string) bool { return !strings.Contains(said, complaint) }
		if (len(heard.all) == 0) != (complaint == "") || slices.ContainsFunc(heard.all, isOther) {
			t.Errorf("want complaints of %q, got %q", complaint, heard.all)
		}
	}
}
