package blocks

import (
	"slices"
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom/domtest"
)

func TestTextIsCutAtTagsAndNotAtStyles(t *testing.T) {
	page := Of(domtest.Parse(t, `<div>a <b>b</b><p>c<br>d<br><br>e</p>f <span style="display:block">g</span></div>
		<pre><div>h</div><div>i</div></pre><select><option>no</select><p hidden>no`))
	var got []string
	for _, b := range page.Blocks {
		got = append(got, b.Text)
	}
	if want := []string{"a b", "c d", "e", "f g", "h i"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTitleIsThePagesHeadingAndNotTheSites(t *testing.T) {
	page := Of(domtest.Parse(t, `<title>Spring tides | The Post</title><header><h1><a href=/>The Post</a></h1></header><h2>Spring tides</h2><p>Text`))
	if page.Title != 1 {
		t.Errorf("the title is block %d", page.Title)
	}
}

func TestRepeatedCardsShareAPath(t *testing.T) {
	page := Of(domtest.Parse(t, `<h1>Shop</h1>`+strings.Repeat(`<div class="card"><h2>Sock</h2><p>$9</p></div>`, 3)))
	first, last := page.Blocks[2], page.Blocks[6]
	if card := page.Boxes[last.Box].Card; card == None || page.Boxes[card].Twins != 3 || first.Path != last.Path || page.Total().Prices != 3 {
		t.Errorf("got %+v", page.Boxes[last.Box])
	}
}

func TestASentenceWithoutSpacesIsProse(t *testing.T) {
	page := Of(domtest.Parse(t, `<p>施工队只能在退潮时作业，他们把每一块石头编号、取出、清洗。<p>首页`))
	if page.Blocks[0].Prose == 0 || page.Blocks[1].Prose != 0 {
		t.Errorf("got %+v and %+v", page.Blocks[0].Tally, page.Blocks[1].Tally)
	}
}
