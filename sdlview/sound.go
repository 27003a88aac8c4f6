package sdlview

import (
	"fmt"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/settings"
	"snakepit/sdlview/internal/audio"
)

func (l *loop) startSound() {
	st := l.st
	// At each of these events sdl2-compat lists the devices, which blocks the loop while ours is opening.
	sdl.EventState(sdl.AUDIODEVICEADDED, sdl.IGNORE)
	l.setSound()
	st.Audio.Start(l.jobs.Post, func(err error) {
		l.jobs.Post(func() { st.ReportBriefly(st.T("No sound device: playing silently."), fmt.Errorf("no sound: %w", err)) })
	})
}

// setSound tells the mixer what the screen and the settings ask for.
func (l *loop) setSound() {
	needs, chosen := &l.st.Needs, &l.st.Settings
	var wish audio.Wish
	if !needs.Silent && !chosen.Mute {
		wish = audio.Wish{
			Tune: needs.Tune, Energy: needs.Energy, Ready: needs.InPlay,
			Music:   100 * chosen.MusicVolume / settings.MaxVolume,
			Effects: 100 * chosen.EffectsVolume / settings.MaxVolume,
		}
	}
	l.st.Audio.Set(wish)
}
