package main

import (
	"html"
	"io/fs"
	"regexp"
	"slices"

	"snakepit/internal/games/dotsgame/lessons"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

func (t *template) addLevels() {
	for _, l := range slices.Concat(
		levels.Arcade(rules.ForSnake), levels.Coils(), levels.Arcade(rules.ForSpampede), levels.Arenas(), levels.PitArenas(),
		levels.Campaign(rules.ForSnake), levels.Campaign(rules.ForSpampede), []*rules.Level{levels.PartyBoard()},
	) {
		t.add("levels", "A level's name.", l.Name)
		t.add("levels", "A level's hint.", l.Hint)
	}
}

func (t *template) addTwists() {
	const file = "rules/arcade/twist.go"
	var twists []arcade.Twist
	for day := range 31 { // every twist comes up within a month
		twists = append(twists, arcade.TwistOf(20260101+day))
	}
	slices.Sort(twists)
	for _, twist := range twists {
		t.add(file, "The name of a Daily's twist.", twist.Name())
		t.add(file, "What a Daily's twist is about.", twist.About())
	}
}

func (t *template) addLessons() {
	const file = "internal/games/dotsgame/lessons/lessons.txt"
	for _, l := range lessons.All() {
		t.add(file, "A group of Dots' lessons.", l.Topic)
		t.add(file, "A lesson's title.", l.Title)
		t.add(file, "Said before a lesson.", l.Task)
		t.add(file, "Said after a lesson.", l.Moral)
	}
}

// addListings adds what the desktop's menu and its software centre say of the program.
func (t *template) addListings(repository fs.FS) error {
	for _, listing := range []struct{ file, note, pattern string }{
		{"packaging/snakepit.desktop", "In the desktop's menu.", `(?m)^(?:GenericName|Comment)=(.*)$`},
		{"packaging/snakepit.desktop", "Words to search the desktop's menu by. End each with a semicolon.", `(?m)^Keywords=(.*)$`},
		{"packaging/org.example.snakepit.metainfo.xml", "In the software centre.", `<(?:summary|p|li|caption)>(.*)</`},
	} {
		text, err := fs.ReadFile(repository, listing.file)
		if err != nil {
			return err
		}
		for _, found := range regexp.MustCompile(listing.pattern).FindAllSubmatch(text, -1) {
			t.add(listing.file, listing.note, html.UnescapeString(string(found[1])))
		}
	}
	return nil
}
