package secret

import (
	"encoding/json"
	"reflect"
)

// MaskFields masks, in place, all the text that can be reached through the exported fields of what
// pointer points to. Named string types, such as an error's code, are ours and are left alone.
func (s *Store) MaskFields(pointer any) {
	if len(s.current()) > 0 {
		s.maskValue(reflect.ValueOf(pointer), map[uintptr]bool{})
	}
}

func (s *Store) maskValue(value reflect.Value, seen map[uintptr]bool) {
	switch {
	case value.Type() == reflect.TypeFor[string]():
		// Text is written only when it changes, since an unchanged value may be shared.
		if masked := s.Mask(value.String()); masked != value.String() {
			value.SetString(masked)
		}
	case value.Type() == reflect.TypeFor[json.RawMessage]():
		if value.Len() > 0 {
			value.SetBytes(s.MaskData(value.Bytes()))
		}
	case value.Kind() == reflect.Pointer && !value.IsNil() && !seen[value.Pointer()]:
		seen[value.Pointer()] = true
		s.maskValue(value.Elem(), seen)
	case value.Kind() == reflect.Slice && value.Type().Elem().Kind() != reflect.Uint8:
		for i := range value.Len() {
			s.maskValue(value.Index(i), seen)
		}
	case value.Kind() == reflect.Map:
		for _, key := range value.MapKeys() {
			held := value.MapIndex(key)
			copied := reflect.New(held.Type()).Elem()
			copied.Set(held)
			s.maskValue(copied, seen)
			if key.Type() == reflect.TypeFor[string]() && s.Mask(key.String()) != key.String() {
				value.SetMapIndex(key, reflect.Value{})
				key = reflect.ValueOf(s.Mask(key.String()))
			}
			value.SetMapIndex(key, copied)
		}
	case value.Kind() == reflect.Struct:
		for field, held := range value.Fields() {
			if field.IsExported() {
				s.maskValue(held, seen)
			}
		}
	}
}
