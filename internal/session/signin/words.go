package signin

// stepSegments are the words in the addresses of the steps of a sign-in. Only a whole word counts.
var stepSegments = []string{
	"auth", "authorize", "authenticate", "sso", "saml", "saml2",
	"oauth", "oauth2", "oidc", "openid", "idp", "cas", "callback", "consent", "mfa", "2fa", "otp", "totp", "two-factor",
	"verify", "challenge", "captcha", "signup", "sign-up", "register", "forgot", "forgot-password", "reset-password",
}

// loginSegments name the login page itself, which a sign-in that needs no person does not stop at.
var loginSegments = []string{"login", "logon", "signin", "sign-in", "log-in", "sign_in", "登录"}

// codeFields are the names of a field for a one-time code.
var codeFields = []string{"otp", "totp", "code", "otc", "mfa", "pin", "passcode", "token"}
