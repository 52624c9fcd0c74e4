package page

import "example.com/porthole/internal/page/text/locale"

// secretWords name a field whose content nobody else may learn.
var secretWords = locale.NewPhrases(
	"password", "passcode", "passphrase", "passwd", "pwd", "pin", "otp", "totp", "2fa", "mfa", "one time", "two factor", "two step",
	"authenticator", "verification", "secret", "token", "recovery", "cc number", "cc csc", "cvc", "cvv", "card number",
	"passwort", "kennwort", "einmalcode", "bestätigungscode", "sicherheitscode", "tan", "mot de passe", "vérification",
	"contraseña", "verificación", "senha", "verificação", "verifica", "wachtwoord", "verificatiecode", "пароль", "подтверждения",
	"パスワード", "認証コード", "確認コード", "暗証番号", "密码", "密碼", "验证码", "驗證碼", "비밀번호", "인증번호", "인증 코드",
)

// codeWords name a one-time code, unless openCodeWords say that it is another kind.
var codeWords = locale.NewPhrases("code", "código", "codice", "код", "コード", "코드")

// openCodeWords name a field that holds a code or a number which is no secret.
var openCodeWords = locale.NewPhrases(
	"postal", "post code", "postcode", "zip", "country", "area", "promo", "coupon", "discount", "voucher", "product", "source",
	"search", "amount", "price", "quantity", "order", "invoice", "date", "bday",
	"postleitzahl", "plz", "gutschein", "postale", "descuento", "desconto", "sconto", "индекс", "промокод", "郵便番号", "邮编", "우편번호",
)
