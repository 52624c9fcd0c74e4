package main

import (
	"fmt"
	"strings"
)

// job is something that a person does in an application. In its texts, NAME is a word that differs for each run.
type job struct {
	name, app string
	// start is the first page, and steps the rest, as the JSON of act.
	start, steps string
	// params are the values that vary.
	params []string
	// count asks the application how many records are as a run leaves them, of those that match NAME.
	count string
}

const (
	orchard   = "/owner/orchard"
	customers = "&db=app&table=customers"
)

// jobs are in order: some work on the records that earlier ones made.
var jobs = []job{
	{
		"open an issue", "gitea", orchard + "/issues",
		`{"do":"click","target":"New Issue"},{"do":"type","target":"Title","value":"Graft NAME"},{"do":"type","target":"Leave a comment","value":"Before NAME flowers"},{"do":"click","target":"Create Issue"}`,
		[]string{"title=Graft NAME", "body=Before NAME flowers"}, `/issues?state=all "title":"Graft NAME","body":"Before NAME flowers"`,
	},
	{
		"comment on an issue", "gitea", orchard + "/issues?q=NAME",
		`{"do":"click","target":"Graft NAME"},{"do":"type","target":"Leave a comment","value":"Seen NAME"},{"do":"click","target":"Comment"}`,
		[]string{"word=NAME"}, `/issues?state=all "title":"Graft NAME".*"comments":1,`,
	},
	{
		"close an issue", "gitea", orchard + "/issues?sort=latest",
		`{"do":"type","target":"Search…","value":"NAME"},{"do":"press","value":"Enter"},{"do":"click","target":"Graft NAME"},{"do":"click","target":"Close Issue"}`,
		[]string{"word=NAME"}, `/issues?state=closed "title":"Graft NAME"`,
	},
	{
		"add a label", "gitea", orchard + "/labels",
		`{"do":"click","target":"New Label"},{"do":"type","target":"Label name","value":"tag-NAME"},{"do":"type","css":".modal input[name=color]","value":"#336699"},{"do":"click","target":"Label name"},{"do":"click","target":"Save"}`,
		[]string{"label=tag-NAME"}, `/labels? "name":"tag-NAME"`,
	},
	{
		"delete a label", "gitea", orchard + "/labels",
		`{"do":"click","target":"Delete","within":"tag-NAME"},{"do":"click","target":"Confirm"}`,
		[]string{"label=tag-NAME"}, `-/labels? "name":"tag-NAME"`,
	},
	{
		"add a category", "wordpress", "/wp-admin/edit-tags.php?taxonomy=category",
		`{"do":"type","target":"Name","value":"Fruit NAME"},{"do":"click","target":"Add New Category"}`,
		[]string{"name=Fruit NAME"}, "select count(*) from wp_terms where name like 'Fruit NAME'",
	},
	{
		"write a draft", "wordpress", "/wp-admin/index.php",
		`{"do":"type","target":"Title","value":"Post NAME"},{"do":"type","target":"Content","value":"About NAME"},{"do":"click","target":"Save Draft"}`,
		[]string{"title=Post NAME", "text=About NAME"}, "select count(*) from wp_posts where post_type = 'post' and post_title like 'Post NAME' and post_content like '%About NAME%'",
	},
	{
		"trash a post", "wordpress", "/wp-admin/edit.php?orderby=ID&order=asc&post_status=draft",
		`{"do":"check","target":"Select Post NAME"},{"do":"select","css":"#bulk-action-selector-top","value":"Move to Trash"},{"do":"click","css":"#doaction"}`,
		[]string{"title=Post NAME"}, "select count(*) from wp_posts where post_status = 'trash' and post_title like 'Post NAME'",
	},
	{
		"insert a row", "phpmyadmin", "/index.php?route=/table/change" + customers,
		`{"do":"type","css":"#field_2_3","value":"Client NAME"},{"do":"type","css":"#field_3_3","value":"Town NAME"},{"do":"click","css":"#buttonYes"}`,
		[]string{"name=Client NAME", "city=Town NAME"}, "select count(*) from customers where name like 'Client NAME' and city like 'Town NAME'",
	},
	{
		"delete a row", "phpmyadmin", "/index.php?route=/sql&pos=120" + customers,
		`{"do":"click","target":"Delete","within":"Client NAME"}`,
		[]string{"name=Client NAME"}, "-select count(*) from customers where name like 'Client NAME'",
	},
}

// word returns the nth run's NAME. It has letters only, and none begins another.
func word(n int) string {
	const syllables = "bakedimonuparisotuvy"
	pick := func(i int) string { return syllables[i%10*2:][:2] }
	return fmt.Sprint("z", pick(n/100), pick(n/10), pick(n))
}

func with(text, name string) string { return strings.ReplaceAll(text, "NAME", name) }
