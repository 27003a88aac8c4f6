package sdlview

import (
	"fmt"

	"snakepit/internal/store"
	"snakepit/sdlview/internal/audio"
)

func (l *loop) startSound() {
	st := l.st
	l.setSound()
	st.Audio.Start(func(err error) {
		st.Post(func() { st.ReportBriefly("No sound device: playing silently.", fmt.Errorf("no sound: %w", err)) })
	})
}

// setSound tells the player what the screen and the settings ask for.
func (l *loop) setSound() {
	needs, settings := &l.st.Needs, &l.st.Settings
	var wish audio.Wish
	if !needs.Silent && !settings.Mute {
		wish = audio.Wish{
			Tune: needs.Tune, Ready: needs.InPlay,
			Music:   100 * settings.MusicVolume / store.MaxVolume,
			Effects: 100 * settings.EffectsVolume / store.MaxVolume,
		}
	}
	l.st.Audio.Set(wish)
}
