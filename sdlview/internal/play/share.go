package play

import (
	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/words"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// ShareAction copies a Daily's result.
const ShareAction = input.Hint

// DayMedal is the medal that a day's best holds, and whether it took help to win it.
func DayMedal(day match.Day, best records.Clear) (medal arcade.Medal, assisted bool) {
	medal = arcade.DailyMedal(int(day), best.Any)
	return medal, medal > arcade.DailyMedal(int(day), best.Unaided)
}

// DayScore is the score to show for a day, and whether it had help. An assisted
// score is shown only if it won a better medal, or there is no other.
func DayScore(day match.Day, best records.Clear) (points int, assisted bool) {
	_, helped := DayMedal(day, best)
	if helped || best.Unaided == 0 {
		return best.Any, best.Any > 0
	}
	return best.Unaided, false
}

// Share puts a sentence about a day's best on the clipboard, and says so.
func Share(st *ui.Stage, diary records.Diary, day match.Day) {
	line := shareLine(st, diary, day)
	if err := sdl.SetClipboardText(line); err != nil {
		st.Report(words.Mark("cannot copy your result"), err)
		return
	}
	st.Sound(sounds.Select)
	st.Notify(st.F("Copied: %s", line))
}

func shareLine(st *ui.Stage, diary records.Diary, day match.Day) string {
	medal, _ := DayMedal(day, diary[day].Clear)
	points, assisted := DayScore(day, diary[day].Clear)
	twist := st.T(arcade.TwistOf(int(day)).Name())
	sentence := shareSentences[medal].unaided
	if assisted {
		sentence = shareSentences[medal].assisted
	}
	if medal == arcade.NoMedal { // only days with a medal make a streak
		return st.F(sentence, points, day.String(), twist)
	}
	return st.F(sentence, points, day.String(), twist, diary.RunTo(day))
}

var shareSentences = [...]struct{ unaided, assisted string }{
	arcade.NoMedal: {
		// Translators: a score, a date and the name of the day's twist.
		words.Mark("I scored %d in the Snake Pit Daily of %s (%s)."),
		words.Mark("With an assist, I scored %d in the Snake Pit Daily of %s (%s)."),
	},
	arcade.BronzeMedal: {
		words.Mark("I scored %d in the Snake Pit Daily of %s (%s), for a bronze medal, on day %d of my streak."),
		words.Mark("With an assist, I scored %d in the Snake Pit Daily of %s (%s), for a bronze medal, on day %d of my streak."),
	},
	arcade.SilverMedal: {
		words.Mark("I scored %d in the Snake Pit Daily of %s (%s), for a silver medal, on day %d of my streak."),
		words.Mark("With an assist, I scored %d in the Snake Pit Daily of %s (%s), for a silver medal, on day %d of my streak."),
	},
	arcade.GoldMedal: {
		words.Mark("I scored %d in the Snake Pit Daily of %s (%s), for a gold medal, on day %d of my streak."),
		words.Mark("With an assist, I scored %d in the Snake Pit Daily of %s (%s), for a gold medal, on day %d of my streak."),
	},
}

// offersShare reports whether the result on show is of a day that can be shared, and is ready for a press.
// A plain Daily, which has no twist and no medals, cannot be shared.
func (v *View) offersShare() bool {
	_, hasTwist := v.Session.Match.Setup.Options.(arcadegame.Daily)
	return hasTwist && v.result != nil && v.result.settled() && v.Session.CountsForItsDay() && v.Session.Match.Standing().Score > 0
}

func (v *View) share() { Share(v.st, v.Session.Diary(), v.Session.Match.Setup.Table().Day) }
