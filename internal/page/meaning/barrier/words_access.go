//nolint:misspell // The phrases are in ten languages.
package barrier

import "example.com/porthole/internal/page/text/locale"

// botNotices are what a bot check says.
var botNotices = locale.NewPhrases(
	"verify you are human", "verify that you are human", "verifying you are human", "verify you are a human",
	"confirm you are human", "confirm you are a human", "confirm that you are human", "prove you are human",
	"prove you're human", "prove that you are human", "are you a robot", "are you a human", "not a robot",
	"checking your browser", "checking if the site connection is secure", "unusual traffic", "automated access",
	"automated requests", "automated queries", "you have been blocked", "complete the security check",
	"performing security verification", "enable javascript and cookies to continue", "pardon our interruption",
	"enter the characters you see", "think you were a bot", "solve the captcha", "complete the captcha",
	"人机验证", "请完成安全验证", "验证您是真人", "确认您是真人", "不是机器人", "异常流量", "拖动滑块", "正在检查您的浏览器",
	"로봇이 아닙니다", "사람인지 확인", "비정상적인 트래픽", "자동입력 방지", "비정상적인 접근",
	"ロボットではありません", "ロボットではないこと", "人間であることを確認", "通常と異なるトラフィック", "ブラウザを確認しています",
	"vous êtes humain", "vous êtes un humain", "pas un robot", "vérification de votre navigateur", "trafic exceptionnel",
	"trafic inhabituel",
	"Sie ein Mensch sind", "kein Roboter", "ungewöhnlichen Datenverkehr", "Browser wird überprüft",
	"eres humano", "eres un ser humano", "es un ser humano", "no soy un robot", "no eres un robot", "tráfico inusual",
	"comprobando tu navegador",
	"sei umano", "sei un essere umano", "essere un umano", "non sono un robot", "non sei un robot", "traffico insolito",
	"você é humano", "não sou um robô", "não é um robô", "tráfego incomum", "verificando seu navegador",
	"u een mens bent", "je een mens bent", "geen robot", "ongebruikelijk verkeer",
)

// botTitles are the whole title of a bot check.
var botTitles = locale.NewPhrases(
	"just a moment", "attention required", "robot check", "bot check", "human verification", "bot verification", "captcha",
	"安全验证", "请稍候", "잠시만 기다리십시오", "しばらくお待ちください", "un instant", "nur einen Moment", "un momento", "ci siamo quasi", "um momento",
	"even geduld",
)

// refusals turn a vendor's error page into a block.
var refusals = locale.NewPhrases(
	"access denied", "you have been blocked", "request blocked", "request unsuccessful", "rate limited",
	"don't have permission to access",
	"访问被拒绝", "접근이 거부", "アクセスが拒否", "accès refusé", "Zugriff verweigert", "acceso denegado", "accesso negato", "acesso negado",
	"toegang geweigerd",
)

// loginNames name a login page.
var loginNames = locale.NewPhrases(
	"sign in", "log in", "login", "signin", "log on", "sign on", "member login", "customer login", "account login",
	"user login", "sign in to your account", "log in to your account", "welcome back", "log in or sign up",
	"登录", "登入", "用户登录", "账号登录", "로그인", "ログイン", "サインイン", "connexion", "se connecter", "connectez-vous", "identifiez-vous",
	"anmelden", "Anmeldung", "einloggen",
	"iniciar sesión", "inicia sesión", "inicio de sesión", "accedi", "accesso", "entrar", "iniciar sessão", "fazer login",
	"inloggen", "aanmelden",
)

// loginOffers name a button that signs in with another site's account.
var loginOffers = locale.NewPhrases(
	"continue with", "sign in with", "log in with", "single sign-on", "SSO",
	"扫码登录", "微信登录", "계정으로 로그인", "でログイン", "continuer avec", "weiter mit", "continuar con", "continua con", "continuar com",
	"doorgaan met",
)

// loginDemands say that the page needs an account.
var loginDemands = locale.NewPhrases(
	"sign in to continue", "log in to continue", "login to continue", "sign in to view", "log in to view", "login to view",
	"sign in to see", "log in to see", "sign in to access", "log in to access", "login required", "sign in required",
	"authentication required", "must be logged in to view", "must be logged in to access", "must be signed in",
	"must log in to continue", "need to sign in", "need to log in", "please log in", "please sign in", "session has expired",
	"session expired",
	"请先登录", "登录后查看", "登录后继续", "需要登录", "로그인이 필요", "로그인 후 이용", "ログインが必要", "ログインしてください",
	"connectez-vous pour continuer", "veuillez vous connecter", "vous devez être connecté", "connexion requise",
	"bitte melden Sie sich an", "melden Sie sich an, um", "Anmeldung erforderlich", "müssen angemeldet sein",
	"inicia sesión para continuar", "inicie sesión para continuar", "debes iniciar sesión", "debe iniciar sesión",
	"accedi per continuare", "devi effettuare l'accesso", "accesso richiesto",
	"faça login para continuar", "inicie sessão para continuar", "entre para continuar", "precisa estar logado",
	"log in om verder te gaan", "log in om door te gaan", "moet ingelogd zijn", "inloggen vereist",
)

// readingDemands cut an article short.
var readingDemands = locale.NewPhrases(
	"sign in to continue reading", "log in to continue reading", "subscribe to continue reading",
	"register to continue reading", "sign in to keep reading", "subscribe to keep reading", "sign in to read the full",
	"log in to read the full", "subscribe to read the full", "article is for subscribers only",
	"登录后继续阅读", "登录后查看全文", "로그인 후 계속 읽기", "続きを読むにはログイン", "この記事は有料会員限定", "article est réservé aux abonnés",
	"connectez-vous pour lire la suite", "anmelden und weiterlesen",
	"inicia sesión para seguir leyendo", "suscríbete para seguir leyendo", "accedi per continuare a leggere",
	"abbonati per continuare a leggere", "assine para continuar lendo", "log in om verder te lezen",
)

// accountChanges name a page whose password field is not for signing in.
var accountChanges = locale.NewPhrases(
	"sign up", "register", "create account", "create an account", "create your account", "settings", "profile",
	"change password", "reset password", "new password", "delete account", "checkout",
	"注册", "设置", "회원가입", "설정", "新規登録", "会員登録", "設定", "inscription", "créer un compte", "paramètres", "registrieren",
	"Konto erstellen", "Einstellungen", "crear cuenta", "registro", "ajustes", "registrati", "impostazioni", "criar conta",
	"cadastro", "configurações", "registreren", "instellingen",
)
