package markup

import "example.com/porthole/internal/page/text/locale"

// meaningfulTags say something about their content; any other element is a wrapper.
var meaningfulTags = locale.NewWordSet(`a abbr address area article aside b blockquote br button caption code dd del details dialog dl dt em
	fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins label legend li main mark nav ol p pre q s
	search section select strong sub summary sup table tbody td textarea tfoot th thead time tr ul video audio`)

var meaningfulAttributes = locale.NewWordSet(`alt aria-checked aria-current aria-disabled aria-expanded aria-label aria-pressed aria-selected
	autocomplete colspan contenteditable datetime disabled for max maxlength method min minlength multiple name open pattern placeholder
	readonly required role rowspan step title type value`)
