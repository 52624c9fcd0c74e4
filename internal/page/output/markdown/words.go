package markdown

// languagePrefixes come before a language's name in the classes of common highlighters.
var languagePrefixes = []string{"language-", "lang-", "highlight-source-", "highlight-", "brush:"}

// permalinkSigns are how a link to the spot where it stands is drawn.
var permalinkSigns = []string{"¶", "#", "§", "🔗"}

// sourceAttributes hold an image's address, the most trusted first.
var sourceAttributes = [...]string{"data-src", "data-lazy-src", "data-original", "data-lazy", "data-srcset", "data-lazy-srcset", "src", "srcset"}

// iconClasses are parts of the classes of images that are no pictures.
var iconClasses = []string{"emoji", "avatar"}
