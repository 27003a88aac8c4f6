package settings

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"snakepit/internal/store/textfile"
)

// errWrongType is a value of one type, such as a number, where another belongs.
var errWrongType = errors.New("wrong type")

// decodeValue stores a value that the TOML library has read in a field. The library could fill the field
// itself, but it would take theme = 200 for a theme, refuse speed = 7.0, and give up a list at its first wrong item.
func decodeValue(value any, field reflect.Value) error {
	field.SetZero()
	var err error
	switch field.Kind() {
	case reflect.Map:
		err = decodeTable(value, field)
	case reflect.Slice:
		err = decodeList(value, field)
	default:
		err = decodeItem(value, field)
	}
	if errors.Is(err, errWrongType) {
		return wrongType(value, field)
	}
	return err
}

func decodeTable(value any, field reflect.Value) error {
	table, isTable := value.(map[string]any)
	if !isTable {
		return errWrongType
	}
	field.Set(reflect.MakeMap(field.Type()))
	for _, name := range slices.Sorted(maps.Keys(table)) {
		key := reflect.New(field.Type().Key()).Elem()
		if err := decodeText(name, key); err != nil {
			return err
		}
		member := reflect.New(field.Type().Elem()).Elem()
		if err := decodeValue(table[name], member); err != nil {
			return fmt.Errorf("%s: %w", textfile.Printable(name), err)
		}
		field.SetMapIndex(key, member)
	}
	return nil
}

// decodeList goes on past an item of the wrong type, so that one slip in a list of hidden accounts leaves the others hidden.
func decodeList(value any, field reflect.Value) (fault error) {
	if text, alone := value.(string); alone { // one item needs no brackets
		value = []any{text}
	}
	items, isList := value.([]any)
	if !isList {
		return errWrongType
	}
	field.Set(reflect.MakeSlice(field.Type(), len(items), len(items)))
	for i, item := range items {
		err := decodeItem(item, field.Index(i))
		if errors.Is(err, errWrongType) {
			fault = err
		} else if err != nil {
			return err
		}
	}
	return fault
}

func decodeItem(value any, field reflect.Value) error {
	switch value := value.(type) {
	case string:
		return decodeText(value, field)
	case encoding.TextMarshaler: // a date or a time, which is text that needs no quotes
		text, err := value.MarshalText()
		if err != nil {
			return errWrongType
		}
		return decodeText(string(text), field)
	case float64: // 7.0 is a whole number too
		if whole, err := strconv.ParseInt(strconv.FormatFloat(value, 'f', -1, 64), 10, 64); err == nil {
			return decodeItem(whole, field)
		}
	case int64:
		if field.Kind() == reflect.Int && !field.OverflowInt(value) {
			field.SetInt(value)
			return nil
		}
	case bool:
		if field.Kind() == reflect.Bool {
			field.SetBool(value)
			return nil
		}
	}
	return errWrongType
}

// decodeText fills a string, or a type whose values have names, such as a Theme.
func decodeText(text string, field reflect.Value) error {
	if named, hasNames := field.Addr().Interface().(encoding.TextUnmarshaler); hasNames {
		return named.UnmarshalText([]byte(text))
	}
	if field.Kind() != reflect.String {
		return errWrongType
	}
	field.SetString(text)
	return nil
}

// wrongType words the fault. It quotes the value as JSON, which keeps even a table to one line.
func wrongType(value any, field reflect.Value) error {
	quoted, err := json.Marshal(value)
	if err != nil {
		return errors.New("this value cannot be used")
	}
	return fmt.Errorf("must be %s, not %.40s", describeType(field), quoted)
}

func describeType(field reflect.Value) string {
	switch field.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.Int:
		return "a whole number"
	case reflect.Slice:
		return "a list of text in quotes"
	case reflect.Map:
		return "a table"
	default:
		return "text in quotes"
	}
}
