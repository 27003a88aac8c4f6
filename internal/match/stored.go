package match

import (
	"encoding/json"
	"fmt"

	"snakepit/levels"
	"snakepit/rules"
)

// MaxLevels is the most levels in one match.
const MaxLevels = 100

// Levels is a list of levels, which is stored as their text.
type Levels []*rules.Level

// MarshalJSON writes each level as its file would have it.
func (list Levels) MarshalJSON() ([]byte, error) {
	texts := make([]string, len(list))
	for i, level := range list {
		texts[i] = levels.Format(level)
	}
	return json.Marshal(texts)
}

// UnmarshalJSON reads the levels.
func (list *Levels) UnmarshalJSON(data []byte) error {
	var texts []string
	if err := json.Unmarshal(data, &texts); err != nil {
		return fmt.Errorf("%q must be a list of texts", "levels")
	}
	if len(texts) > MaxLevels {
		return fmt.Errorf("a replay may hold at most %d levels", MaxLevels)
	}
	*list = nil
	for i, text := range texts {
		level, err := levels.ParseStored(fmt.Sprintf("level %d", i+1), []byte(text))
		if err != nil {
			return err
		}
		*list = append(*list, level)
	}
	return nil
}

// ReadOptions makes the Read function of a kind's Traits. It decodes a replay's JSON into a copy of blank.
func ReadOptions[O Options](blank O) func([]byte) (Options, error) {
	return func(file []byte) (Options, error) {
		options := blank
		err := json.Unmarshal(file, &options)
		return options, err
	}
}

// JoinObjects makes one JSON object of the fields of two: what all games share, and one game's own.
func JoinObjects(shared, own []byte) []byte {
	if string(own) == "{}" {
		return shared
	}
	return fmt.Appendf(nil, "%s,%s", shared[:len(shared)-1], own[1:])
}
