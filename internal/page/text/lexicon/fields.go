//nolint:misspell // The words are of many languages.
package lexicon

import "slices"

// KnowsFields reports whether the words below cover a language well enough that a label which has none of them names no secret.
func KnowsFields(language string) bool {
	return slices.Contains([]string{"en", "fr", "de", "es", "it", "pt", "nl", "zh", "ja", "ko"}, language)
}

// The words that say whether a field takes a secret.
var (
	// Credential names a secret, whatever else its label says.
	Credential = &Concept{includes: []*Concept{Password, OneTimeCode}, words: words{
		en: `passcode|passphrase|pass phrase|passwd|pwd|totp|mfa|cc number|cc csc|cvc|cvv|cvv2|cvc2|seed phrase|seed words|mnemonic|memorable
			security answer|security question|secret answer|secret question|security word|maiden name`,
		fr: "phrase secrète|question secrète|réponse secrète|code secret|code confidentiel|cryptogramme",
		de: "tan|geheimzahl|sicherheitsfrage|sicherheitsantwort|prüfnummer", es: "respuesta de seguridad|pregunta de seguridad|frase semilla",
		it: "domanda di sicurezza|risposta segreta", pt: "pergunta de segurança|resposta secreta", nl: "beveiligingsvraag",
		zh: "助记词|密保", ja: "暗証番号|秘密の質問|合言葉", ko: "보안 질문", pl: "hasło|hasła", cs: "heslo", hr: "lozinka", sl: "geslo", hu: "jelszó", ro: "parolă",
		sv: "lösenord|engångskod|säkerhetskod|verifieringskod", da: "adgangskode|engangskode", no: "passord", fi: "salasana|vahvistuskoodi",
		tr: "şifre|doğrulama kodu", el: "κωδικός πρόσβασης", he: "סיסמה", ar: "كلمة المرور", th: "รหัสผ่าน", vi: "mật khẩu", id: "kata sandi",
	}}
	// Secret names a field whose content nobody else may learn, unless the words only say what an address or a name is for.
	Secret = &Concept{includes: []*Concept{Credential}, words: words{
		en: `pin|one time|verification|secret|token|recovery|card number|apikey|api key|access key|client key|private key|backup key|security key|auth key
			signing key|encryption key|master key|account key|app key|application key|license key|licence key|product key|activation key|setup key`,
		fr: "clé api|clé privée|clé secrète|clé de récupération", de: "api schlüssel|privater schlüssel|wiederherstellungsschlüssel",
		es: "verificación|clave de acceso|clave api|clave privada|clave secreta", it: "verifica|chiave api|chiave privata",
		pt: "verificação|chave de api|chave privada", nl: "api sleutel|herstelsleutel", zh: "密钥|私钥", ja: "apiキー|秘密鍵", ko: "api 키", ru: "подтверждения",
	}}
	// Key names a key of any kind.
	Key = &Concept{words: words{
		en: "key", fr: "clé", de: "schlüssel", es: "clave", it: "chiave", pt: "chave", nl: "sleutel", ja: "キー", ko: "키", ru: "ключ",
	}}
	// PlainDetail ends a label such as "Recovery email" or "Token name".
	PlainDetail = &Concept{words: words{en: "name|email|mail|address|phone|phone number|date|description|label|url"}}
	// SentBy makes such a word the way by which a secret came.
	SentBy = &Concept{words: words{en: "from|by|via|in|on|to"}}
	// CodeLetter names one letter of a code.
	CodeLetter = &Concept{words: words{
		en: "digit|character|letter of", fr: "chiffre|caractère", de: "ziffer|zeichen", es: "dígito|carácter", it: "cifra|carattere", nl: "cijfer", ja: "桁目",
	}}
	// Code names a code of any kind.
	Code = &Concept{words: words{
		en: "code", es: "código", it: "codice", ja: "コード", ko: "코드", ru: "код", pl: "kod", da: "kode", fi: "koodi", tr: "kodu", ro: "cod",
	}}
	// CodePurpose says that a code lets its holder in, or approves something.
	CodePurpose = &Concept{words: words{
		en: `to approve|to confirm|to authorise|to authorize|to verify|to sign|to log|approval|authorisation|authorization|confirmation code|access code|auth code
			login code|sign in code|backup code|reset code|activation code|unlock code|sms code|email code|phone code`,
		fr: "code d'accès|code de confirmation|pour valider|pour confirmer", de: "zugangscode|freigabecode|zur freigabe|zur bestätigung",
		es: "código de acceso|para confirmar|para autorizar", it: "codice di accesso|per confermare", pt: "código de acesso", nl: "toegangscode",
	}}
	// PostalCode names one, which India calls a PIN.
	PostalCode = &Concept{words: words{
		en: "postal|post code|postcode|zip", fr: "postale", de: "postleitzahl|plz", zh: "邮编", ja: "郵便番号", ko: "우편번호", ru: "индекс", pl: "pocztowy",
		tr: "posta kodu", id: "kode pos",
	}}
	// OpenCode names a code which is no secret.
	OpenCode = &Concept{includes: []*Concept{PostalCode}, words: words{
		en: `country|area|promo|promotion|promotional|coupon|discount|voucher|referral|product|source|airport|currency|language|colour|color|swift|bic
			sort code|bank code|branch code|tax code|order code|invoice code|item code|search code|flight code|course code`,
		de: "gutschein", es: "descuento", it: "sconto", pt: "desconto", ru: "промокод", pl: "rabatowy",
	}}
	// Numbered ends the name of a number that identifies something.
	Numbered = &Concept{words: words{en: "id|identifier|number|no|nr|card|account", fr: "numéro|identifiant", de: "nummer"}}
	// Vague are the words of a label that do not say what its field is for.
	Vague = &Concept{includes: []*Concept{Code, Key, Numbered, CodeLetter}, words: words{
		en: `enter|type|paste|please|your|the|this|here|below|now|and|for|you|got|received|shown|input|field|text|value|answer|response|required|optional
			digits|numbers|characters|four|five|six|seven|eight|continue|next|step|confirm|confirmation`,
		fr: "saisissez|saisir|entrez|votre|les|ici|chiffres|valeur", de: "bitte|geben|sie|ein|eingeben|eingabe|ihr|ihre|ihren|den|die|der|hier|ziffern|zahl|wert",
		es: "introduce|introduzca|ingresa|ingrese|los|aquí|dígitos|valor", it: "inserisci|tuo|qui|cifre|valore", pt: "digite|insira|seu",
		nl: "voer|vul|het|cijfers|waarde", zh: "请输入|输入|数字", ja: "入力|入力してください|番号", ko: "입력|번호|숫자",
	}}
	// SentCode says how a one-time code reached its owner, which is all that some labels say of it.
	SentCode = &Concept{includes: []*Concept{SecondStep, CodePurpose}, words: words{
		en: `sent|texted|emailed|sms|text message|from your phone|on your phone|to your phone|your mobile app|from your mobile|on your mobile|your device
			your app|the app|verify|challenge|access|security|secure`,
		fr: "envoyé|reçu par", de: "gesendet|geschickt", es: "enviado|enviamos", it: "inviato", nl: "gestuurd|verzonden",
		zh: "短信|发送", ja: "送信された", ko: "전송된|문자로", ru: "смс|отправленный|отправили",
	}}
	// OpenNumber names a field for a number that may be as long as a one-time code, and is none.
	OpenNumber = &Concept{includes: []*Concept{Quantity, Total}, words: words{
		en: `phone|telephone|mobile|cell|landline|fax|customer|client|member|membership|employee|staff|personnel|payroll|student|patient|supplier|vendor
			account number|account no|account id|user id|username|policy|contract|reference|ticket|case|claim|tracking|serial|part|article|item|sku
			booking|reservation|meter|tax|vat|passport|licence|license|registration|company|project|badge|birth|dob
			salary|wage|wages|pay|income|earnings|compensation|revenue|turnover|sales|budget|balance|cost|rent|loan|mortgage|deposit|savings|worth
			mileage|odometer|distance|weight|population|count|number of
			amount|price|quantity|qty|order|invoice|date|bday|day|month|year|dd|mm|yy|search|tel|annual|monthly|gross|max|maximum|calculator`,
		fr: "téléphone|portable|adhérent|matricule|numéro de compte|contrat|dossier|référence|commande|facture|salaire|revenu|revenus|montant|prix|kilométrage",
		de: `telefon|telefonnummer|rufnummer|handynummer|mobilnummer|kundennummer|kunden nr|kundennr|mitgliedsnummer|personalnummer|matrikelnummer|kontonummer
			vertragsnummer|bestellnummer|auftragsnummer|rechnungsnummer|artikelnummer|seriennummer|zählernummer|zählerstand|geburtsdatum
			gehalt|jahresgehalt|bruttogehalt|gehaltsvorstellung|einkommen|jahreseinkommen|umsatz|betrag|preis|kaufpreis|kilometerstand`,
		es: "teléfono|móvil|celular|cliente|socio|empleado|número de cuenta|contrato|pedido|factura|salario|sueldo|ingresos|importe|monto|precio",
		it: "cellulare|matricola|numero di conto|contratto|ordine|fattura|stipendio|reddito|importo|prezzo",
		pt: "telefone|telemóvel|número da conta|fatura|renda|rendimento|preço",
		nl: "telefoon|telefoonnummer|klantnummer|lidnummer|personeelsnummer|rekeningnummer|bestelnummer|factuurnummer|salaris|jaarsalaris|inkomen|bedrag|prijs",
		zh: "电话|電話|手机号|客户|会员号|工号|学号|订单|工资|薪资|年薪|月薪|收入|金额|价格", ja: "お客様番号|顧客番号|会員番号|社員番号|口座番号|注文番号|年収|給与|金額",
		ko: "전화번호|고객번호|고객 번호|회원번호|사번|주문번호|연봉|급여|금액", ru: "телефон|номер телефона|клиента|договора|заказа|зарплата|доход|сумма",
	}}
)
