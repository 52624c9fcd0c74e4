package pipe

import (
	"reflect"
	"strings"
)

// fillLists makes empty each list and map that JSON would give as null, so that the packages' types need not allow for null.
func fillLists(value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer:
		fillLists(value.Elem())
	case reflect.Struct:
		for field, inner := range value.Fields() {
			isLeftOut := inner.IsZero() && strings.Contains(field.Tag.Get("json"), ",omit")
			if field.IsExported() && !isLeftOut {
				fillLists(inner)
			}
		}
	case reflect.Map:
		if value.IsNil() {
			value.Set(reflect.MakeMap(value.Type()))
		}
	case reflect.Slice:
		if value.Type().Elem().Kind() == reflect.Uint8 {
			return // Bytes, or JSON that is passed on as it is.
		}
		if value.IsNil() {
			value.Set(reflect.MakeSlice(value.Type(), 0, 0))
		}
		for i := range value.Len() {
			fillLists(value.Index(i))
		}
	}
}
