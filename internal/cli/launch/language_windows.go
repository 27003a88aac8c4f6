package launch

import "golang.org/x/sys/windows"

// desktopLocales lists the user's display languages, as in pt-BR.
func desktopLocales() []string {
	locales, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // with none, it is English
	return locales
}
