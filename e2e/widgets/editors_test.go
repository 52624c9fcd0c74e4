//go:build widgets

package widgets

import (
	"slices"
	"testing"
)

// code has what an editor would double or indent if it were typed key by key.
const (
	code     = `"if (a) {\n    say(\"x\", [1]);\n\n  }"`
	typeCode = `{"do":"type","target":"Script","value":` + code + `}`
)

func TestCodeEditors(t *testing.T) {
	run(t, []job{
		{library: "monaco", name: "replace", page: "monaco-editors.html",
			steps: typeCode, want: code, before: []string{`textbox .*= "?a = 1 b = 2`}},
		{library: "monaco", name: "append", page: "monaco-editors.html",
			steps: `{"do":"type","target":"Script","value":"\nc = (3","append":true}`, want: `"a = 1\nb = 2\nc = (3"`},
		{library: "monaco", name: "change a line that is not drawn", page: "monaco-editors.html?long",
			steps: `{"do":"select_text","target":"Script","value":"row 250;"},{"do":"type","value":"changed;"}`, want: `"changed;"`, answer: []string{`line 250`}},
		{library: "monaco-edit-context", name: "replace", page: "monaco-edit-context.js",
			steps: typeCode, want: code, before: []string{`textbox .*= "?a = 1 b = 2`, `!readonly`}},
		{library: "monaco-edit-context", name: "append", page: "monaco-edit-context.js",
			steps: `{"do":"type","target":"Script","value":"\nc = (3","append":true}`, want: `"a = 1\nb = 2\nc = (3"`},
		{library: "monaco-edit-context", name: "type over a phrase", page: "monaco-edit-context.js",
			steps: `{"do":"select_text","target":"Script","value":"b ="},{"do":"type","value":"f("}`, want: `"a = 1\nf( 2"`},
		{library: "codemirror5", name: "replace", page: "codemirror5-editors.html",
			steps: typeCode, want: code, before: []string{`textbox .*= "?a = 1 b = 2`}},
		{library: "codemirror5", name: "append", page: "codemirror5-editors.html",
			steps: `{"do":"type","target":"Script","value":"\nc = (3","append":true}`, want: `"a = 1\nb = 2\nc = (3"`},
		{library: "codemirror5", name: "type over a phrase", page: "codemirror5-editors.html",
			steps: `{"do":"select_text","target":"Script","value":"b ="},{"do":"type","value":"f("}`, want: `"a = 1\nf( 2"`},
		{library: "codemirror6", name: "replace", page: "codemirror6-editors.js",
			steps: typeCode, want: code, before: []string{`textbox .*= "?a = 1 b = 2`}},
		{library: "codemirror6", name: "append", page: "codemirror6-editors.js",
			steps: `{"do":"type","target":"Script","value":"\nc = (3","append":true}`, want: `"a = 1\nb = 2\nc = (3"`},
		{library: "codemirror6", name: "change a line that is not drawn", page: "codemirror6-editors.js?long",
			steps: `{"do":"select_text","target":"Script","value":"row 250;"},{"do":"type","value":"changed;"}`, want: `"changed;"`, answer: []string{`line 250`}},
		{library: "ace", name: "replace", page: "ace-editors.html",
			steps: typeCode, want: code, before: []string{`textbox .*= "?a = 1 b = 2`}},
		{library: "ace", name: "append", page: "ace-editors.html",
			steps: `{"do":"type","target":"Script","value":"\nc = (3","append":true}`, want: `"a = 1\nb = 2\nc = (3"`},
		{library: "ace", name: "type over a phrase", page: "ace-editors.html",
			steps: `{"do":"select_text","target":"Script","value":"b ="},{"do":"type","value":"f("}`, want: `"a = 1\nf( 2"`},
		{library: "monaco", name: "read-only", page: "monaco-editors.html?locked",
			steps: `{"do":"type","target":"Script","value":"x"}`, want: `"a = 1\nb = 2"`, fails: "value_rejected"},
		{library: "codemirror5", name: "clear", page: "codemirror5-editors.html",
			steps: `{"do":"type","target":"Script","value":""}`, want: `""`},
		{library: "easymde", name: "replace", page: "easymde-editors.html",
			steps: `{"do":"type","target":"Notes","value":"# Plan\n- one\n- two"}`, want: `"# Plan\n- one\n- two"`},
		{library: "xterm", name: "run a command", page: "xterm-editors.js",
			steps: `{"do":"type","target":"Terminal","value":"ls -l"},{"do":"press","value":"Enter"}`, want: `["ls -l"]`, answer: []string{`ls -l gave 1\n`, `ls -l gave 20`}},
		{library: "xterm", name: "type at the caret", page: "xterm-editors.js",
			steps: `{"do":"click","target":"Terminal"},{"do":"type","value":"pwd\n"}`, want: `["pwd"]`, answer: []string{`pwd gave 20`}},
	})
}

func TestRichTextEditors(t *testing.T) {
	run(t, []job{
		{library: "quill", name: "replace", page: "quill-editors.html",
			steps: `{"do":"type","target":"Body","value":"One\nTwo <b> & more"}`, want: `"<p>One</p><p>Two &lt;b&gt; &amp; more</p>"`, before: []string{`textbox .*= Some old words More`}},
		{library: "quill", name: "append", page: "quill-editors.html",
			steps: `{"do":"type","target":"Body","value":" still\nLast","append":true}`, want: `"<p>Some <strong>old</strong> words</p><p>More still</p><p>Last</p>"`},
		{library: "quill", name: "make a phrase bold", page: "quill-editors.html",
			steps: `{"do":"select_text","target":"Body","value":"More"},{"do":"click","target":"bold"}`, want: `"<p>Some <strong>old</strong> words</p><p><strong>More</strong></p>"`},
		{library: "quill1", name: "replace", page: "quill1-editors.html",
			steps: `{"do":"type","target":"Body","value":"One\nTwo <b> & more"}`, want: `"<p>One</p><p>Two &lt;b&gt; &amp; more</p>"`, before: []string{`textbox .*= Some old words More`}},
		{library: "quill1", name: "append", page: "quill1-editors.html",
			steps: `{"do":"type","target":"Body","value":" still\nLast","append":true}`, want: `"<p>Some <strong>old</strong> words</p><p>More still</p><p>Last</p>"`},
		{library: "tiptap", name: "replace", page: "tiptap-editors.js",
			steps: `{"do":"type","target":"Body","value":"One\nTwo <b> & more"}`, want: `"<p>One</p><p>Two &lt;b&gt; &amp; more</p>"`, before: []string{`textbox .*= Some old words More`}},
		{library: "tiptap", name: "append", page: "tiptap-editors.js",
			steps: `{"do":"type","target":"Body","value":" still\nLast","append":true}`, want: `"<p>Some <strong>old</strong> words</p><p>More still</p><p>Last</p>"`},
		{library: "tiptap", name: "make a phrase bold", page: "tiptap-editors.js",
			steps: `{"do":"select_text","target":"Body","value":"More"},{"do":"click","target":"bold"}`, want: `"<p>Some <strong>old</strong> words</p><p><strong>More</strong></p>"`},
		{library: "tinymce", name: "replace", page: "tinymce-editors.html",
			steps: `{"do":"type","target":"Body","value":"One\nTwo <b> & more"}`, want: `"<p>One</p><p>Two &lt;b&gt; &amp; more</p>"`, before: []string{`textbox .*= Some old words More`}},
		{library: "tinymce", name: "append", page: "tinymce-editors.html",
			steps: `{"do":"type","target":"Body","value":" still\nLast","append":true}`, want: `"<p>Some <strong>old</strong> words</p><p>More still</p><p>Last</p>"`},
		{library: "tinymce", name: "make a phrase bold", page: "tinymce-editors.html",
			steps: `{"do":"select_text","target":"Body","value":"More"},{"do":"click","target":"bold"}`, want: `"<p>Some <strong>old</strong> words</p><p><strong>More</strong></p>"`},
		{library: "ckeditor", name: "replace", page: "ckeditor-editors.html",
			steps: `{"do":"type","target":"Body","value":"One\nTwo <b> & more"}`, want: `"<p>One</p><p>Two &lt;b&gt; &amp; more</p>"`, before: []string{`textbox .*= Some old words More`}},
		{library: "ckeditor", name: "append", page: "ckeditor-editors.html",
			steps: `{"do":"type","target":"Body","value":" still\nLast","append":true}`, want: `"<p>Some <strong>old</strong> words</p><p>More still</p><p>Last</p>"`},
		{library: "ckeditor", name: "make a phrase bold", page: "ckeditor-editors.html",
			steps: `{"do":"select_text","target":"Body","value":"More"},{"do":"click","target":"bold"}`, want: `"<p>Some <strong>old</strong> words</p><p><strong>More</strong></p>"`},
		{library: "summernote", name: "replace", page: "summernote-editors.html",
			steps: `{"do":"type","target":"Body","value":"One\nTwo <b> & more"}`, want: `"<p>One</p><p>Two &lt;b&gt; &amp; more</p>"`, before: []string{`textbox .*= Some old words More`}},
		{library: "summernote", name: "append", page: "summernote-editors.html",
			steps: `{"do":"type","target":"Body","value":" still\nLast","append":true}`, want: `"<p>Some <b>old</b> words</p><p>More still</p><p>Last</p>"`},
		{library: "toast-ui", name: "replace", page: "toast-ui-editors.js?wysiwyg",
			steps: `{"do":"type","target":"Body","value":"One\nTwo"}`, want: `"One\nTwo"`},
		{library: "toast-ui", name: "make a phrase bold", page: "toast-ui-editors.js?wysiwyg",
			steps: `{"do":"select_text","target":"Body","value":"More"},{"do":"click","target":"bold"}`, want: `"Some **old** words\n**More**"`},
		{library: "toast-ui", name: "replace Markdown", page: "toast-ui-editors.js?markdown",
			steps: `{"do":"type","target":"Body","value":"# Plan\n- one\n- two"}`, want: `"# Plan\n- one\n- two"`},
		{library: "wangeditor", name: "replace", page: "wangeditor-editors.js",
			steps: `{"do":"type","target":"Body","value":"One\nTwo <b> & more"}`, want: `"<p>One</p><p>Two &lt;b&gt; &amp; more</p>"`},
		{library: "wangeditor", name: "append", page: "wangeditor-editors.js",
			steps: `{"do":"type","target":"Body","value":" still\nLast","append":true}`, want: `"<p>Some <strong>old</strong> words</p><p>More still</p><p>Last</p>"`},
		{library: "tiptap", name: "blank line", page: "tiptap-editors.js",
			steps: `{"do":"type","target":"Body","value":"One\n\n  Two"}`, want: `"<p>One</p><p></p><p>  Two</p>"`},
		{library: "tiptap", name: "no list of a dash", page: "tiptap-editors.js",
			steps: `{"do":"type","target":"Body","value":"- one"}`, want: `"<p>- one</p>"`},
		{library: "quill", name: "clear", page: "quill-editors.html",
			steps: `{"do":"type","target":"Body","value":""}`, want: `"<p><br></p>"`},
		{library: "lexical", name: "replace", page: "lexical-editors.js",
			steps: `{"do":"type","target":"Body","value":"One\n\n  Two"}`, want: `["One","","  Two"]`},
		{library: "lexical", name: "append", page: "lexical-editors.js",
			steps: `{"do":"type","target":"Body","value":" still","append":true}`, want: `["Some old words","More still"]`},
		{library: "lexical", name: "type over a phrase", page: "lexical-editors.js",
			steps: `{"do":"select_text","value":"old"},{"do":"type","value":"new"}`, want: `["Some new words","More"]`},
		{library: "slate", name: "replace", page: "slate-editors.jsx?filled",
			steps: `{"do":"type","target":"Body","value":"One\n\n  Two"}`, want: `["One","","  Two"]`},
		{library: "slate", name: "append", page: "slate-editors.jsx?filled",
			steps: `{"do":"type","target":"Body","value":" still","append":true}`, want: `["Some old words","More still"]`},
		{library: "slate", name: "type over a phrase", page: "slate-editors.jsx?filled",
			steps: `{"do":"select_text","value":"old"},{"do":"type","value":"new"}`, want: `["Some new words","More"]`},
		{library: "draft-js", name: "replace", page: "draft-editors.jsx?filled",
			steps: `{"do":"type","target":"Body","value":"One\n\n  Two"}`, want: `["One","","  Two"]`},
		{library: "draft-js", name: "append", page: "draft-editors.jsx?filled",
			steps: `{"do":"type","target":"Body","value":" still","append":true}`, want: `["Some old words","More still"]`},
		{library: "draft-js", name: "type over a phrase", page: "draft-editors.jsx?filled",
			steps: `{"do":"select_text","value":"old"},{"do":"type","value":"new"}`, want: `["Some new words","More"]`},
		{library: "slate", name: "empty", page: "slate-editors.jsx?empty",
			steps: `{"do":"type","target":"Body","value":"Hello"}`, want: `["Hello"]`, before: []string{`!= Write something`}},
		{library: "trix", name: "replace", page: "trix-editors.html",
			steps: `{"do":"type","target":"Body","value":"One\nTwo"}`, want: `"<div>One<br>Two</div>"`},
		{library: "trix", name: "append", page: "trix-editors.html",
			steps: `{"do":"type","target":"Body","value":" still","append":true}`, want: `"<div>Some <strong>old</strong> words<br>More still</div>"`},
		{library: "editorjs", name: "empty", page: "editorjs-editors.js?empty",
			steps: `{"do":"type","target":"Body","value":"One\nTwo"}`, want: `["One","Two"]`},
		{library: "editorjs", name: "replace", page: "editorjs-editors.js",
			steps: `{"do":"type","target":"Body","value":"One\nTwo"}`, want: `["One","Two"]`},
		{library: "editorjs", name: "type over a phrase", page: "editorjs-editors.js",
			steps: `{"do":"select_text","value":"old"},{"do":"type","value":"new"}`, want: `["Some new words","More"]`},
		{library: "jodit", name: "replace", page: "jodit-editors.html",
			steps: `{"do":"type","target":"Body","value":"One\nTwo"}`, want: `"<p>One</p><p>Two</p>"`},
		{library: "jodit", name: "append", page: "jodit-editors.html",
			steps: `{"do":"type","target":"Body","value":" still","append":true}`, want: `"<p>Some <strong>old</strong> words</p><p>More still</p>"`},
		{library: "jodit", name: "make a phrase bold", page: "jodit-editors.html",
			steps: `{"do":"select_text","target":"Body","value":"More"},{"do":"click","target":"Bold"}`, want: `"<p>Some <strong>old</strong> words</p><p><strong>More</strong></p>"`},
	})
}

// TestEverydayEdits makes the same four changes to "Some old words" and "More", in editors that store HTML or Markdown.
func TestEverydayEdits(t *testing.T) {
	edits := func(button, replaced, appended, reworded, bold string) []job {
		return []job{
			{name: "replace", steps: fill("Body", `One\nTwo`), want: replaced},
			{name: "append", steps: `{"do":"type","target":"Body","value":" still\nLast","append":true}`, want: appended},
			{name: "type over a phrase", steps: `{"do":"select_text","target":"Body","value":"Some"},{"do":"type","value":"Few"}`, want: reworded},
			{name: "make a phrase bold", steps: `{"do":"select_text","target":"Body","value":"More"},{"do":"click","target":"` + button + `"}`, want: bold},
		}
	}
	const first = `<p>Some <strong>old</strong> words</p>`
	markup := func(button string) []job {
		return edits(button, `"<p>One</p><p>Two</p>"`, `"`+first+`<p>More still</p><p>Last</p>"`,
			`"<p>Few <strong>old</strong> words</p><p>More</p>"`, `"`+first+`<p><strong>More</strong></p>"`)
	}
	markdown := func(lineBreak string) []job {
		return edits("Bold", `"One`+lineBreak+`Two"`, `"Some **old** words\n\nMore still`+lineBreak+`Last"`, `"Few **old** words\n\nMore"`, `"Some **old** words\n\n**More**"`)
	}
	run(t, slices.Concat(
		on("suneditor", "suneditor-editors.html", markup("Bold")...),
		on("trumbowyg", "trumbowyg-editors.html", markup("Strong")...),
		on("mdxeditor", "mdxeditor-editors.jsx", markdown(`\n\n`)...),
		on("vditor", "vditor-editors.html", markdown(`\n`)...), // It takes text as Markdown source.
		on("simple-code-editor", "simple-code-editor-editors.jsx",
			job{name: "replace", steps: typeCode, want: code},
			job{name: "append", steps: `{"do":"type","target":"Script","value":"\n  c = (3\nd","append":true}`, want: `"a = 1\nb = 2\n  c = (3\nd"`},
			job{name: "type over a phrase", steps: `{"do":"select_text","target":"Script","value":"b ="},{"do":"type","value":"f("}`, want: `"a = 1\nf( 2"`}),
	))
}

func TestTypingIntoCells(t *testing.T) {
	run(t, []job{
		{library: "ag-grid", name: "open editor", page: "ag-grid-editors.html",
			steps: `{"do":"double_click","target":"Porto"},{"do":"type","value":"Graz"},{"do":"press","value":"Enter"}`, want: `["Leeds","Graz"]`},
		{library: "handsontable", name: "open editor", page: "handsontable-editors.html",
			steps: `{"do":"double_click","target":"Porto"},{"do":"type","value":" Novo"},{"do":"press","value":"Enter"}`, want: `["Leeds","Porto Novo"]`},
		{library: "primevue", name: "open editor", page: "primevue-fields.js?edit",
			steps: `{"do":"click","target":"Graz"},{"do":"type","target":"Town","value":"Turku"},{"do":"press","value":"Enter"}`, want: `["Leeds","Porto","Turku"]`},
	})
}
