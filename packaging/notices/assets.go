package main

const autoconsent = "internal/browser/consent/third_party/autoconsent"

// assets are the embedded files and folders that come from others' work, by their place in the source.
var assets = map[string]notice{
	autoconsent: {
		text:  "autoconsent, by DuckDuckGo and its contributors, unmodified.\nIts source is at https://github.com/duckduckgo/autoconsent, in this release:",
		files: []string{autoconsent + "/VERSION", autoconsent + "/LICENSE"},
	},
	"internal/page/text/tokens/o200k_base.bin": {
		text:  "OpenAI's o200k_base vocabulary, from tiktoken, laid out as a hash table.",
		files: []string{"internal/page/text/tokens/o200k_base.LICENSE"},
	},
	"internal/page/meaning/learned/model.bin": {
		text: "A model trained on WCXB, the Web Content Extraction Benchmark by Murrough Foley,\nwhich is under CC BY 4.0: https://creativecommons.org/licenses/by/4.0/\n" +
			"It was also trained on Zyte's article and product extraction benchmarks (MIT),\nand on the evaluation set of trafilatura by Adrien Barbaresi (Apache-2.0).",
	},
	"github.com/klippa-app/go-pdfium/internal/pdfium_wasm": {
		text: "PDFium, compiled to WebAssembly, with the libraries that it holds.\n" +
			"Portions of this software are copyright The FreeType Project (https://freetype.org). All rights reserved.\n" +
			"This software is based in part on the work of the Independent JPEG Group.",
		files: []string{"packaging/notices/pdfium.txt"},
	},
	"golang.org/x/net/publicsuffix/data": {
		text: "The Public Suffix List, whose source is at https://publicsuffix.org/list/. It is under the\nMozilla Public License 2.0, which is given in full under autoconsent in this file.",
	},
}
