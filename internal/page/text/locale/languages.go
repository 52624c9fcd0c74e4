//nolint:misspell // The words are in ten languages.
package locale

import (
	"strings"
	"sync"
	"unicode"
)

type language struct {
	// decimal is the decimal mark, and otherDecimal lists the regions that use the other one.
	decimal      Mark
	otherDecimal string
	// order is that of a date in figures; it is unknown where the region decides.
	order Order
	// months holds the folded names of each month, set apart by |.
	months string
	// dateWords may stand in a date without changing it: weekdays, articles, ordinal endings.
	dateWords string
	// common are frequent words that the other languages lack.
	common string
}

var languages = sync.OnceValue(func() map[string]language {
	return map[string]language{
		"en": {
			decimal:   Point,
			months:    "january jan|february feb|march mar|april apr|may|june jun|july jul|august aug|september sep sept|october oct|november nov|december dec",
			dateWords: "monday mon tuesday tue tues wednesday wed thursday thu thur thurs friday fri saturday sat sunday sun st nd rd th of the at",
			common:    "the and of to with for you this that are from",
		},
		"de": {
			decimal: Comma, otherDecimal: "CH LI", order: DayFirst,
			months:    "januar janner|februar|marz mrz maerz|april|mai|juni|juli|august|september|oktober okt|november|dezember dez",
			dateWords: "montag mo dienstag di mittwoch mi donnerstag do freitag fr samstag sa sonntag so den um uhr",
			common:    "der die das und ist nicht mit fur von sie auf ein",
		},
		"fr": {
			decimal: Comma, order: DayFirst,
			months:    "janvier janv|fevrier fevr fev|mars|avril avr|mai|juin|juillet juil|aout|septembre|octobre|novembre|decembre",
			dateWords: "lundi lun mardi mercredi mer jeudi jeu vendredi ven samedi sam dimanche dim er le a",
			common:    "les et est pour vous dans une du sur avec au",
		},
		"es": {
			decimal: Comma, otherDecimal: "MX US PE PR DO GT HN NI PA SV", order: DayFirst,
			months:    "enero ene|febrero|marzo|abril abr|mayo|junio|julio|agosto ago|septiembre setiembre|octubre|noviembre|diciembre dic",
			dateWords: "lunes martes miercoles jueves viernes sabado domingo de del a las",
			common:    "el los las y sus pero muy tambien",
		},
		"it": {
			decimal: Comma, otherDecimal: "CH", order: DayFirst,
			months:    "gennaio gen|febbraio|marzo|aprile|maggio mag|giugno giu|luglio lug|agosto|settembre set|ottobre ott|novembre|dicembre",
			dateWords: "lunedi martedi mercoledi giovedi venerdi sabato domenica il alle ore",
			common:    "di che della sono gli piu nel anche",
		},
		"pt": {
			decimal: Comma, order: DayFirst,
			months:    "janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro out|novembro|dezembro",
			dateWords: "segunda terca quarta quinta sexta feira sabado domingo de o as",
			common:    "nao uma em os voce sao seu ao",
		},
		"nl": {
			decimal: Comma, order: DayFirst,
			months:    "januari|februari|maart mrt|april|mei|juni|juli|augustus|september|oktober|november|december",
			dateWords: "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag om uur",
			common:    "het een van voor niet zijn op ook",
		},
		"zh": {decimal: Point, dateWords: "年 月 日 号 星 期 周 一 二 三 四 五 六 天"},
		"ja": {decimal: Point, dateWords: "年 月 日 火 水 木 金 土 曜"},
		"ko": {decimal: Point, dateWords: "년 월 일 화 수 목 금 토 요"},
	}
})

// Languages beyond the ten, known only by how they write numbers.
const (
	otherCommaLanguages = "bg ca cs da el et fi hr hu id lt lv nb nn no pl ro ru sk sl sr sv tr uk vi"
	otherPointLanguages = "he hi ms th"
)

// Regions by the order of their dates in figures, for languages that leave it open.
const (
	monthFirstRegions = "US PH"
	dayFirstRegions   = "GB IE AU NZ IN SG HK MY NG PK AE DE FR ES IT PT NL BE AT CH BR"
)

// Words that put a time in the first or the second half of the day.
const (
	morningWords   = "am 上午 午前 오전"
	afternoonWords = "pm 下午 午後 오후"
)

type scriptOf struct {
	script   *unicode.RangeTable
	language string
}

// scripts is in the order to try them, since Japanese and Korean use Han too.
func scripts() []scriptOf {
	return []scriptOf{{unicode.Hangul, "ko"}, {unicode.Hiragana, "ja"}, {unicode.Katakana, "ja"}, {unicode.Han, "zh"}}
}

// countryDomains leaves out those that are sold as generic names, such as .io and .co.
var countryDomains = sync.OnceValue(func() map[string]Locale {
	domains := map[string]Locale{"uk": {"en", "GB"}}
	for language, countries := range map[string]string{
		"en": "us au nz ie in sg za", "de": "de at", "fr": "fr", "es": "es mx ar cl pe uy", "it": "it",
		"pt": "pt br", "nl": "nl", "zh": "cn tw hk", "ja": "jp", "ko": "kr",
		"": "ch be ca lu se no dk fi pl cz hu ro ru ua tr gr il th vn id my ph ae",
	} {
		for country := range strings.FieldsSeq(countries) {
			domains[country] = Locale{language, strings.ToUpper(country)}
		}
	}
	return domains
})

func listed(list, word string) bool {
	for entry := range strings.FieldsSeq(list) {
		if entry == word {
			return true
		}
	}
	return false
}
