package shell

import "golang.org/x/net/html/atom"

// rootNames are the ids and tags of the elements that frameworks draw an application in.
var rootNames = []string{"root", "app", "app-root", "react-root", "__next", "__nuxt", "___gatsby", "q-app", "svelte"}

// holders are the elements that a script is likely to fill.
var holders = []atom.Atom{atom.Div, atom.Section, atom.Article, atom.Ul, atom.Ol, atom.Table, atom.P, atom.Span, atom.H1}
