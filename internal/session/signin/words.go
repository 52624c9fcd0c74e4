package signin

import "example.com/porthole/internal/page/text/locale"

// stepSegments are the words in the addresses of the steps of a sign-in. Only a whole word counts.
var stepSegments = []string{
	"auth", "authorize", "authenticate", "sso", "saml", "saml2",
	"oauth", "oauth2", "oidc", "openid", "idp", "cas", "callback", "consent", "mfa", "2fa", "otp", "totp", "two-factor",
	"verify", "challenge", "captcha", "signup", "sign-up", "register", "forgot", "forgot-password", "reset-password",
}

// loginSegments name the login page itself, which a sign-in that needs no person does not stop at.
var loginSegments = []string{"login", "logon", "signin", "sign-in", "log-in", "sign_in", "登录"}

// secondFactors are what a page says when it wants more than the password.
var secondFactors = locale.NewPhrases(
	"one-time code", "one time code", "one-time password", "verification code", "security code", "authentication code",
	"enter the code", "enter code", "enter your code", "digit code", "two-factor", "two-step", "2-step", "2FA", "OTP",
	"authenticator", "security key", "check your phone", "check your email", "approve the sign-in", "approve sign in",
	"choose an account", "pick an account", "stay signed in", "signing you in", "logging you in",
	"验证码", "两步验证", "动态口令", "扫码登录",
	"인증번호", "인증 코드", "2단계 인증",
	"確認コード", "認証コード", "ワンタイムパスワード", "2段階認証",
	"code de vérification", "code de sécurité", "code à usage unique",
	"Bestätigungscode", "Sicherheitscode", "Einmalcode", "Zwei-Faktor",
	"código de verificación", "código de seguridad", "verificación en dos pasos",
	"codice di verifica", "codice di sicurezza",
	"código de verificação", "código de segurança",
	"verificatiecode", "beveiligingscode", "tweestapsverificatie",
)

// signIns name the link that a site shows to visitors, and signOuts the one that it shows to those who have signed in.
var (
	signIns = locale.NewPhrases(
		"sign in", "log in", "login", "log on", "登录", "登入", "로그인", "ログイン", "connexion", "se connecter", "anmelden", "einloggen",
		"iniciar sesión", "accedi", "entrar", "iniciar sessão", "inloggen",
	)
	signOuts = locale.NewPhrases(
		"sign out", "log out", "logout", "log off", "退出", "退出登录", "登出", "로그아웃", "ログアウト", "déconnexion", "se déconnecter", "abmelden", "ausloggen",
		"cerrar sesión", "esci", "sair", "terminar sessão", "uitloggen", "afmelden",
	)
)

// codeFields are the names of a field for a one-time code.
var codeFields = []string{"otp", "totp", "code", "otc", "mfa", "pin", "passcode", "token"}
