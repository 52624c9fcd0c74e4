package code

// What highlighters call the parts of a block, in lower case.
var (
	// blockWords are words in the classes of code.
	blockWords = []string{"code", "codeblock", "highlight", "hljs", "fragment", "syntaxhighlighter", "sourcecode", "prettyprint", "linenums"}
	// gutterClasses and gutterFragments are the classes of line numbers, and parts of them.
	gutterClasses   = []string{"ln", "lnt", "lnr"}
	gutterFragments = []string{"lineno", "line-no", "linenum", "line-num", "line_num", "lines-num", "blob-num", "ln-num", "gutter", "crayon-num"}
	// asideClasses are tooltips that are kept among the lines.
	asideClasses = []string{"ttc"}
)
