package extract

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/porthole/internal/page/text/untrusted"
)

// Records returns each row as a JSON object with its members in column order. Numbers keep every
// digit, dates are in ISO 8601, and an empty cell of a typed column is null.
func Records(t *Table) []json.RawMessage {
	keys := make([][]byte, len(t.Columns))
	for x, name := range t.Columns {
		keys[x] = append(appendString(nil, name), ':')
	}
	records := make([]json.RawMessage, len(t.Rows))
	for y, cells := range t.Rows {
		record := []byte{'{'}
		for x, text := range cells {
			if x > 0 {
				record = append(record, ',')
			}
			record = append(record, keys[x]...)
			switch value, isNumber := t.columns[x].read(text); {
			case isNumber:
				record = append(record, value...)
			case text == "" && t.columns[x].kind != typeString:
				record = append(record, "null"...)
			default:
				record = appendString(record, value)
			}
		}
		records[y] = append(record, '}')
	}
	return records
}

func appendString(to []byte, text string) []byte {
	to, _ = jsontext.AppendQuote(to, text) // It fails only on bad UTF-8, which it replaces all the same.
	return to
}

// CSV returns the table with its header, as RFC 4180 has it. Numbers and dates are written as in
// Records; amounts and percentages stay as shown, so that their unit is not lost.
func CSV(t *Table) string {
	var csv strings.Builder
	writeCSVLine(&csv, t.Columns)
	fields := make([]string, len(t.Columns))
	for _, cells := range t.Rows {
		for x, text := range cells {
			if fields[x] = text; t.columns[x].unit == "" {
				fields[x], _ = t.columns[x].read(text)
			}
		}
		writeCSVLine(&csv, fields)
	}
	return csv.String()
}

func writeCSVLine(csv *strings.Builder, fields []string) {
	for x, field := range fields {
		if x > 0 {
			csv.WriteByte(',')
		}
		if field = untrusted.WithoutControls(field); readsAsFormula(field) {
			field = "'" + field
		}
		// Spreadsheets in many locales split at a semicolon, and readers skip a line that is empty.
		if strings.ContainsAny(field, "\",;\t\r\n") || field == "" && len(fields) == 1 {
			field = `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
		}
		csv.WriteString(field)
	}
	csv.WriteString("\r\n")
}

// readsAsFormula reports whether a spreadsheet would evaluate the field. A signed number or amount is safe.
func readsAsFormula(field string) bool {
	if strings.IndexAny(field, "=@\t\r＝＠") == 0 {
		return true
	}
	return strings.IndexAny(field, "+-＋－") == 0 && field != "-" && (!readFigure(field).isNumber() || !looksTyped(field))
}

// ItemsCSV returns items as CSV with a header.
func ItemsCSV(items []Item) string {
	var csv strings.Builder
	writeCSVLine(&csv, []string{"title", "url", "price", "list_price", "currency", "image", "snippet", "sponsored", "ref"})
	for _, item := range items {
		var price, listPrice, currency, ref string
		if item.Price != nil {
			if price = item.Price.Amount; item.Price.Currency != nil {
				currency = *item.Price.Currency
			}
		}
		if item.ListPrice != nil {
			listPrice = item.ListPrice.Amount
		}
		if item.Ref != 0 {
			ref = strconv.Itoa(item.Ref)
		}
		writeCSVLine(&csv, []string{item.Title, item.URL, price, listPrice, currency, item.Image, item.Snippet, strconv.FormatBool(item.Sponsored), ref})
	}
	return csv.String()
}
