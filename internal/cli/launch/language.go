package launch

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"snakepit/internal/words"
)

// FindLanguage sets SystemLanguage from the environment, and Words from that and the settings.
func (o *Options) FindLanguage() {
	o.SystemLanguage = systemLanguage()
	var err error
	if o.Words, err = o.OpenLanguage(o.Settings.Language); err != nil {
		o.Problems = append(o.Problems, err)
	}
}

// systemLanguage is the code of the first built-in language that the system asks for, or else of English.
func systemLanguage() string {
	for _, locale := range wantedLocales() {
		if code := words.CodeFor(locale); code != "" {
			return code
		}
	}
	return words.English
}

// wantedLocales follows gettext's order, but goes by names alone, so no locale need be installed.
func wantedLocales() []string {
	locale, list := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), os.Getenv("LANGUAGE")
	switch {
	case locale == "C" || locale == "POSIX": // the usual way to ask for no translation
		return nil
	case list != "" || locale != "":
		return strings.Split(cmp.Or(list, locale), ":")
	}
	return desktopLocales()
}

// OpenLanguage gives the catalogue for a value of the language setting. With an error, it is English.
func (o Options) OpenLanguage(setting string) (*words.Catalogue, error) {
	catalogue, err := words.Open(cmp.Or(setting, o.SystemLanguage))
	if err != nil {
		return nil, fmt.Errorf("using English: %w", err)
	}
	return catalogue, nil
}
