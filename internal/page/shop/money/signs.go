package money

// signTable has a line for each group of signs: the signs, a bar, then the currencies that they may
// stand for. A currency marked * is the one meant unless the page declares another of the line, and
// one with :xx is meant on a page in that language. A sign that ends in ? is also a word or a unit.
// Signs match in any case, except those with a capital letter.
const signTable = `
$ ＄ ﹩ dollars dollar | USD CAD AUD NZD SGD HKD MXN ARS CLP COP TWD BRL UYU DOP JMD TTD BSD BBD BZD FJD NAD XCD BND
us$ $us u$s usd$ 美元 달러 | USD*
ca$ c$ cdn$ can$ $ca cad$ | CAD* NIO
a$ au$ aud$ $au | AUD*
nz$ | NZD*
s$ sg$ | SGD*
hk$ 港元 港幣 港币 | HKD*
mx$ mex$ mxn$ | MXN*
nt$ 新台幣 | TWD*
r$ reais | BRL*
ar$ | ARS*
rd$ | DOP*
col$ | COP*
clp$ | CLP*
$u | UYU*
pesos | MXN ARS CLP COP UYU DOP PHP
€ euro euros eur евро ευρώ 欧元 유로 ユーロ | EUR*
£ ￡ | GBP* EGP GIP FKP
₤ | GBP ITL TRY
e£ ج.م جنيه LE? | EGP*
¥ ￥ | JPY:ja CNY:zh
円 yen 엔 日元 jp¥ | JPY*
元 圆 圓 | CNY* TWD HKD MOP
cn¥ rmb yuan 人民币 | CNY*
₩ ￦ 원 won? | KRW*
₹ र रु | INR* NPR
rs ₨ rupees | INR:hi PKR:ur LKR NPR MUR
₽ руб рублей рубля рубль rub rur р? Р? | RUB* BYN
₴ грн гривен гривень | UAH*
₸ тг тенге | KZT*
₺ TL | TRY*
₫ đ vnđ vnd đồng | VND*
฿ บาท baht | THB*
₱ Php | PHP*
₪ ש"ח ש״ח שח NIS | ILS*
₦ | NGN*
₵ gh₵ | GHS*
₡ | CRC*
₲ Gs? | PYG*
₾ | GEL*
₼ | AZN*
֏ | AMD*
₮ | MNT*
৳ Tk? | BDT*
zł zl pln złotych | PLN*
kč kc? czk | CZK*
Ft? forint | HUF*:hu
lei Ron | RON* MDL
лв лева | BGN*
kn? | HRK*:hr
din? дин динара dinara | RSD*:sr
ден | MKD*
KM? | BAM*:bs
kr kronor kroner | SEK NOK DKK ISK
dkr | DKK*
nkr | NOK*
skr | SEK*
Fr? sfr | CHF* XOF XAF
FCFA CFA? | XOF XAF
rp | IDR*
RM | MYR*
R? | ZAR*
S/ | PEN*
Bs? | BOB VES
ksh | KES*
сум | UZS*
درهم dhs dh? | AED MAD
د.إ | AED*
ر.س SR? | SAR*
ریال ريال ﷼ | SAR IRR:fa QAR OMR YER
ر.ق QR? | QAR*
د.ك KD? | KWD*
د.ت DT? | TND*
تومان | IRT*
`

// codes are the ISO 4217 codes that are read beside a number. wordCodes are those that also spell a word or a name.
const (
	codes = `AED ARS AUD AZN BDT BGN BHD BRL BYN BYR CAD CHF CLP CNY CRC CZK DKK DOP DZD EGP ETB EUR GBP GHS GTQ HKD HNL HRK HUF IDR ILS
INR IQD IRR ISK JMD JOD JPY KES KGS KHR KRW KWD KZT LBP LKR MDL MKD MMK MNT MUR MXN MYR NGN NOK NPR NZD OMR PKR PLN PYG QAR RON RUB
SAR SEK SGD THB TND TTD TWD TZS UAH UGX USD UYU UZS VND XAF XCD XOF ZAR`
	wordCodes = `ALL AMD BAM BOB COP GEL MAD MOP NAD NIO PEN PHP RSD TRY VES`
	// thousandthCodes are divided into thousandths, so that 1.250 is a little over one.
	thousandthCodes = `BHD JOD KWD OMR TND`
	// pointCodes are never written with a point between thousands on a page in pointLanguage.
	pointCodes    = `USD GBP CAD AUD NZD`
	pointLanguage = "en"
	// The sign of centsAfterCode may stand in for the decimal point, as in 35€99.
	centsAfterCode, centsAfterSign = "EUR", "€"
	// The sign of leadingCode belongs to the number after it when it stands evenly between two.
	leadingCode = "GBP"
	// formerCode is no longer ISO 4217, but data still gives it for successorCode.
	formerCode, successorCode = "RUR", "RUB"
)

// scales are the words that multiply the number before them, as powers of ten. Compound ones chain, as in 3万5000.
var scales = [...]struct {
	word     string
	places   int
	compound bool
}{
	{"千万", 7, true}, {"百万", 6, true}, {"천만", 7, true}, {"백만", 6, true},
	{"万", 4, true}, {"萬", 4, true}, {"만", 4, true}, {"千", 3, true}, {"천", 3, true},
	{"億", 8, true}, {"亿", 8, true}, {"억", 8, true},
	{"lakh", 5, false}, {"lakhs", 5, false}, {"crore", 7, false}, {"crores", 7, false},
	{"million", 6, false}, {"millions", 6, false}, {"millionen", 6, false}, {"millones", 6, false}, {"mio.", 6, false},
	{"billion", 9, false}, {"млн", 6, false}, {"тыс.", 3, false}, {"triệu", 6, false}, {"juta", 6, false},
}
