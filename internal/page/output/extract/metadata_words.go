//nolint:misspell // The words are in ten languages.
package extract

import "example.com/porthole/internal/page/text/locale"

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

	// byWords lead a name, longest first. "De", "Di" and "Van" are left out because names start with them.
	byWords = []string{
		"written by", "posted by", "article by", "words by", "story by", "started by", "by", "authors", "author",
		"geschrieben von", "von", "autorin", "autore", "autora", "autor", "écrit par", "par", "auteur", "escrito por", "por",
		"scritto da", "geschreven door", "door", "作者", "著者", "筆者", "记者", "작성자", "글쓴이",
	}

	// nameEnds part a name from the rest of its byline.
	nameEnds = []string{"|", "·", "•", " on ", " - ", " – ", " — ", " / ", "(", ", "}

	// notNames are words of a byline that no name holds.
	notNames = locale.NewPhrases(
		"by", "author", "authors", "posted", "published", "updated", "written", "reviewed", "edited", "follow", "share", "read", "view",
		"posts", "comments", "profile", "about", "subscribe", "min", "ago", "photo", "image", "log in", "sign in",
		"veröffentlicht", "aktualisiert", "teilen", "publié", "partager", "publicado", "compartir", "pubblicato", "condividi",
		"gepubliceerd", "delen", "发布", "分享", "投稿日", "公開", "입력", "공유",
	)

	updatedWords = locale.NewPhrases(
		"updated", "update", "modified", "edited", "revised", "reviewed", "aktualisiert", "geändert", "mis à jour", "mise à jour", "modifié",
		"actualizado", "aggiornato", "atualizado", "bijgewerkt", "gewijzigd", "更新", "修改", "수정", "업데이트",
	)
	publishedWords = locale.NewPhrases(
		"published", "posted", "veröffentlicht", "publié", "publicado", "pubblicato", "gepubliceerd", "发布", "公開", "입력",
	)

	breadcrumbHints = []string{"breadcrumb"}
	breadcrumbNames = locale.NewPhrases(
		"breadcrumb", "breadcrumbs", "you are here", "sie sind hier", "brotkrumen", "fil d'ariane", "migas de pan", "ruta de navegación",
		"briciole di pane", "trilha de navegação", "kruimelpad", "面包屑", "パンくず", "현재 위치",
	)

	// decorationHints are parts of the names of images that are not content.
	decorationHints = []string{"logo", "icon", "avatar", "sprite", "badge", "emoji", "spinner", "placeholder", "spacer", "pixel."}
	// imageAttributes hold an image's address; lazy loaders keep the real one outside src.
	imageAttributes = []string{"data-src", "data-lazy-src", "data-original", "src", "data-srcset", "srcset"}
)
