package secret

import (
	"strings"
	"sync"
)

// everydayPasswords are words that people use as passwords, and that pages and our own answers use too.
const everydayPasswords = `password pass admin administrator root user guest demo test testing login welcome default example sample
	submit button text link search form page home hello manager support system server public private change access account email
	passwort contraseña senha wachtwoord`

// These name the fields of requests that hold credentials. They are programmers' words, which no page shows.
var (
	// credentialEndings end a name, however its words are joined.
	credentialEndings = fields(`password passwords passwd passphrase passcode passwort secret secrets token credential credentials authorization cookie cookies
		apikey apikeys accesskey secretkey privatekey authkey sessionkey signingkey encryptionkey licensekey masterkey accesstokens refreshtokens
		sessionid sessid cardnumber ccnumber securitycode verificationcode authcode authorizationcode otpcode totpcode mfacode recoverycode recoverycodes
		backupcodes codeverifier clientassertion samlresponse wpnonce`)
	// credentialWords count only as a whole word, since they end others too.
	credentialWords = fields(`pass pwd pw pin otp totp jwt csrf xsrf cvc cvv csc ssn sid auth bearer signature nonce`)
	// credentialQualifiers may follow either.
	credentialQualifiers = fields(`confirmation confirm repeat again retype hash digest value new old current plain`)
)

// signInWords stand in the address of a link that signs in, or that lets its holder set a password.
var signInWords = fields(`login logon signin sign auth oauth authenticate authorize sso magic magiclink passwordless session sessions callback token otp
	reset password recover recovery verify verification confirm confirmation activate activation invite invitation unlock`)

// refusalWords are what a server says of a field in one word.
const refusalWords = `required missing invalid incorrect wrong expired blank empty mismatch`

func fields(words string) func() []string {
	return sync.OnceValue(func() []string { return strings.Fields(words) })
}
