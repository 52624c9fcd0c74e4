package unmapped

// passingWords are in the classes and attributes that follow the pointer, the focus or the kind of input in use.
var passingWords = []string{
	"hover", "hovered", "hovering", "focus", "focused", "focussed", "focusvisible", "blurred", "touched", "untouched",
	"mouse", "keyboard", "tabbing", "modality", "whatinput", "whatintent",
}

// offWords make "outline" one of them too, as in "no-outline" and "outline:none".
var offWords = []string{"no", "none", "hide", "hidden"}

// rippleWords name the wave that some buttons draw from the point of a press.
var rippleWords = []string{"ripple", "ripples", "rippling", "wave", "waves", "ink"}

// wiringAttributes tie elements together, and say nothing of their state.
var wiringAttributes = []string{"id", "for", "tabindex", "aria-describedby", "aria-labelledby", "aria-controls", "aria-owns"}
