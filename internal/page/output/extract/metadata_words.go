//nolint:misspell // The words are in ten languages.
package extract

var (
	authorMetaNames = []string{"author", "article:author", "citation_author", "dc.creator", "dcterms.creator", "parsely-author", "sailthru.author", "byl"}

	publishedMetaNames = []string{
		"article:published_time", "og:published_time", "article:published", "citation_publication_date", "citation_date",
		"dc.date.issued", "dcterms.issued", "dcterms.created", "dc.date", "dcterms.date", "parsely-pub-date", "sailthru.date",
		"datepublished", "pubdate", "publishdate", "publish-date", "publish_date", "published_time", "date",
	}
	modifiedMetaNames = []string{"article:modified_time", "og:updated_time", "dcterms.modified", "datemodified", "last-modified", "lastmod"}

	// authorHints are parts of class names, and authorPaths parts of links, that mark an author.
	authorHints     = []string{"author", "byline", "by-line", "username", "autor", "auteur", "writer"}
	authorNameHints = []string{"author-name", "author__name", "author_name", "authorname"}
	authorPaths     = []string{"/author/", "/authors/", "/autor/", "/auteur/", "/autore/"}

	// nameEnds part a name from the rest of its byline.
	nameEnds = []string{"|", "·", "•", " on ", " - ", " – ", " — ", " / ", "(", ", "}

	breadcrumbHints = []string{"breadcrumb"}

	// decorationHints are parts of the names of images that are not content.
	decorationHints = []string{"logo", "icon", "avatar", "sprite", "badge", "emoji", "spinner", "placeholder", "spacer", "pixel."}
	// imageAttributes hold an image's address; lazy loaders keep the real one outside src.
	imageAttributes = []string{"data-src", "data-lazy-src", "data-original", "src", "data-srcset", "srcset"}
)
