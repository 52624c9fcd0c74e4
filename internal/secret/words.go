package secret

// everydayPasswords are words that people use as passwords, and that pages and our own answers use too.
const everydayPasswords = `password pass admin administrator root user guest demo test testing login welcome default example sample
	submit button text link search form page home hello manager support system server public private change access account email
	passwort contraseña senha wachtwoord`
