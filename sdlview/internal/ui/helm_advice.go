package ui

import (
	"snakepit/internal/settings"
	"snakepit/internal/words"
)

var (
	// Translators: for a player with one or two switches (buttons), who does not steer to start.
	pressToStart = words.Mark("Press to start.")
	dashOverGaps = words.Mark("Dash to keep the chain across the gap.")
	eatEveryBite = words.Mark("Find a route on which the next bite is always near.")
)

// rewordings is the advice that names a control, and what is said in its place to those who have other controls.
// Two switches can dash, and one cannot. An empty text leaves the advice as it is.
var rewordings = map[string]struct{ switches, oneSwitch, toggle string }{
	"Steer to start.": {switches: pressToStart},
	"Steer to start. The world changes as you grow.":  {switches: pressToStart},
	"Steer to start, and follow the trail of apples.": {switches: words.Mark("Press to start, and follow the trail of apples.")},
	"At the end of a shelf, press Reverse: your tail becomes your head.": {
		switches: words.Mark("At the end of a shelf, press: your tail becomes your head."),
	},
	"Hold Dash to carry your chain across a gap.":        {oneSwitch: pressToStart, toggle: dashOverGaps},
	"Dash down the rows. Let go before you turn.":        {oneSwitch: pressToStart},
	"Dash in. A reverse after a bite refills the chain.": {oneSwitch: pressToStart},
	"Hold Dash along the straights.":                     {oneSwitch: eatEveryBite, toggle: dashOverGaps},
	dashOverGaps:                                         {oneSwitch: eatEveryBite},
}

// Suited takes advice in English, and returns the English that is true for the player's steering and dash.
func (st *Stage) Suited(advice string) string {
	other := rewordings[advice]
	switch {
	case other.switches != "" && st.Steering() != settings.FourWays:
		return other.switches
	case other.oneSwitch != "" && st.Steering() == settings.OneSwitch:
		return other.oneSwitch
	case other.toggle != "" && st.Settings.DashToggle:
		return other.toggle
	}
	return advice
}
