//nolint:misspell // The words are of many languages.
package lexicon

// The words of signing in and of accounts.
var (
	// SignIn names the act of signing in.
	SignIn = &Concept{words: words{
		en: "sign in|log in|login|log on|signin|sign on", fr: "connexion|se connecter|connectez-vous|s'identifier|identifiez-vous",
		de: "anmelden|einloggen|anmeldung", es: "iniciar sesión|inicia sesión|inicio de sesión|acceder", it: "accedi|accesso",
		pt: "entrar|iniciar sessão|fazer login", nl: "inloggen|aanmelden", zh: "登录|登入", ja: "ログイン|サインイン", ko: "로그인",
	}}
	// SignOut names the act of signing out.
	SignOut = &Concept{words: words{
		en: "sign out|log out|logout|log off", fr: "déconnexion|se déconnecter", de: "abmelden|ausloggen", es: "cerrar sesión", it: "esci",
		pt: "sair|terminar sessão", nl: "uitloggen|afmelden", zh: "退出|退出登录|登出", ja: "ログアウト", ko: "로그아웃",
	}}
	// SignUp names the making of an account.
	SignUp = &Concept{words: words{
		en: "sign up|register|create account|create an account|create your account", fr: "s'inscrire|inscription|créer un compte",
		de: "registrieren|konto erstellen", es: "regístrate|crear cuenta", it: "registrati", pt: "cadastre-se|criar conta|cadastro", nl: "registreren",
		zh: "注册", ja: "新規登録|会員登録", ko: "회원가입",
	}}
	// MyAccount names the link to one's own account.
	MyAccount = &Concept{words: words{
		en: "my account", fr: "mon compte", de: "mein konto", es: "mi cuenta", it: "il mio account", pt: "minha conta", nl: "mijn account",
	}}
	// Password names a password.
	Password = &Concept{words: words{
		en: "password", fr: "mot de passe", de: "passwort|kennwort", es: "contraseña", pt: "senha|palavra-passe", nl: "wachtwoord", zh: "密码|密碼",
		ja: "パスワード", ko: "비밀번호", ru: "пароль",
	}}
	// SignInControl names a control that is part of signing in.
	SignInControl = &Concept{includes: []*Concept{SignIn, Password, MyAccount}, words: words{
		en: "username|user name", de: "benutzername", zh: "用户名", ko: "아이디",
	}}
	// SignInTitle is the name of a sign-in page.
	SignInTitle = &Concept{includes: []*Concept{SignIn}, words: words{
		en: "member login|customer login|account login|user login|sign in to your account|log in to your account|welcome back|log in or sign up",
		zh: "用户登录|账号登录",
	}}
	// SignInWith names a button that signs in with another site's account.
	SignInWith = &Concept{words: words{
		en: "continue with|sign in with|log in with|single sign-on|sso", fr: "continuer avec", de: "weiter mit", es: "continuar con", it: "continua con",
		pt: "continuar com", nl: "doorgaan met", zh: "扫码登录|微信登录", ja: "でログイン", ko: "계정으로 로그인",
	}}
	// SignInDemand says that the page needs an account.
	SignInDemand = &Concept{words: words{
		en: `sign in to continue|log in to continue|login to continue|sign in to view|log in to view|login to view|sign in to see|log in to see
			sign in to access|log in to access|login required|sign in required|authentication required|must be logged in to view|must be logged in to access
			must be signed in|must log in to continue|need to sign in|need to log in|please log in|please sign in|session has expired|session expired`,
		fr: "connectez-vous pour continuer|veuillez vous connecter|vous devez être connecté|connexion requise",
		de: "bitte melden sie sich an|melden sie sich an, um|anmeldung erforderlich|müssen angemeldet sein",
		es: "inicia sesión para continuar|inicie sesión para continuar|debes iniciar sesión|debe iniciar sesión",
		it: "accedi per continuare|devi effettuare l'accesso|accesso richiesto",
		pt: "faça login para continuar|inicie sessão para continuar|entre para continuar|precisa estar logado",
		nl: "log in om verder te gaan|log in om door te gaan|moet ingelogd zijn|inloggen vereist", zh: "请先登录|登录后查看|登录后继续|需要登录",
		ja: "ログインが必要|ログインしてください", ko: "로그인이 필요|로그인 후 이용",
	}}
	// ReadingDemand cuts an article short.
	ReadingDemand = &Concept{words: words{
		en: `sign in to continue reading|log in to continue reading|subscribe to continue reading|register to continue reading|sign in to keep reading
			subscribe to keep reading|sign in to read the full|log in to read the full|subscribe to read the full|article is for subscribers only`,
		fr: "article est réservé aux abonnés|connectez-vous pour lire la suite", de: "anmelden und weiterlesen",
		es: "inicia sesión para seguir leyendo|suscríbete para seguir leyendo", it: "accedi per continuare a leggere|abbonati per continuare a leggere",
		pt: "assine para continuar lendo", nl: "log in om verder te lezen", zh: "登录后继续阅读|登录后查看全文",
		ja: "続きを読むにはログイン|この記事は有料会員限定", ko: "로그인 후 계속 읽기",
	}}
	// AccountChange names a page whose password field is not for signing in.
	AccountChange = &Concept{includes: []*Concept{SignUp, Settings}, words: words{
		en: "profile|change password|reset password|new password|delete account|checkout", es: "registro",
	}}
	// OneTimeCode names the code that a sign-in asks for after the password.
	OneTimeCode = &Concept{words: words{
		en: "one-time code|one-time password|verification code|security code|authentication code|two-factor|two-step|2-step|2fa|otp|authenticator",
		fr: "code de vérification|code de sécurité|code à usage unique", de: "bestätigungscode|sicherheitscode|einmalcode|zwei-faktor",
		es: "código de verificación|código de seguridad|verificación en dos pasos", it: "codice di verifica|codice di sicurezza",
		pt: "código de verificação|código de segurança", nl: "verificatiecode|beveiligingscode|tweestapsverificatie", zh: "验证码|两步验证|动态口令|驗證碼",
		ja: "確認コード|認証コード|ワンタイムパスワード|2段階認証", ko: "인증번호|인증 코드|2단계 인증",
	}}
	// SecondStep is what a page says when it wants more than the password.
	SecondStep = &Concept{includes: []*Concept{OneTimeCode}, words: words{
		en: `enter the code|enter code|enter your code|digit code|security key|check your phone|check your email|approve the sign-in|approve sign in
			choose an account|pick an account|stay signed in|signing you in|logging you in`,
		zh: "扫码登录",
	}}
)
