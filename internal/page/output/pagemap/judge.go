package pagemap

import (
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/meaning/content"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/intent"
)

// class is what a line is to the reader, which decides when it folds.
type class uint8

const (
	factClass class = iota
	// titleClass is the page's title and its alerts.
	titleClass
	dialogControlClass
	dialogTextClass
	// keyClass is the search box, the cart, signing in and the next page, wherever they stand.
	keyClass
	// submitClass is the main content's buttons that buy or send a form, and formClass its fields.
	submitClass
	formClass
	buttonClass
	// sideControlClass is the fields and buttons outside the main content, such as a listing's filters.
	sideControlClass
	textClass
	// repeatClass is the items of the main content after the first few of their kind.
	repeatClass
	// likelyClass may be main content, and otherClass is the rest of the body.
	likelyClass
	otherClass
	menuClass
	footerClass
	// unnamedClass is hundreds of alike controls without a name, which are left to the later parts.
	unnamedClass
	classCount
)

// Scores of content.Of: above mainScore a line is main content, and above likelyScore it may be.
const (
	mainScore   = 0.5
	likelyScore = 0.15
)

// How many items of a run stay with the text. A run folds only if that saves minFolded items.
const (
	keptCards     = 3
	keptRows      = 12
	minFolded     = 3
	keptCodeLines = 30
	// longForm is the number of like fields past which they are a list, not a form.
	longForm = 30
)

// minProse, in bytes outside controls, separates a sentence with a link from a link with a caption.
const minProse = 60

// maxLoneNames separates a control that is of use by itself from one that every post has, such as
// Reply, which means nothing without the text beside it.
const maxLoneNames = 4

type verdict struct {
	// region is None for main content that stands in a header, aside or footer.
	region control.Region
	class  class
	score  float32
}

// judgement classes the lines of one page.
type judgement struct {
	page     *Page
	plan     *plan
	verdicts []verdict
	// first and last bound the lines of the main content.
	first, last int
	// prose and linked total, by run, the bytes outside controls and those inside.
	prose, linked []int32
	open          map[*dom.Node]bool
	// names counts the fields and buttons of each name.
	names map[string]int
}

func judge(p *Page, pl *plan) []verdict {
	j := &judgement{page: p, plan: pl, verdicts: make([]verdict, len(p.Lines)), first: len(p.Lines), last: -1}
	j.prose, j.linked = make([]int32, len(p.runSizes)), make([]int32, len(p.runSizes))
	j.open, j.names = openDialogs(p), map[string]int{}
	for _, a := range p.Actions {
		if isCommand(a.Control) && a.Name != "" {
			j.names[a.Name]++
		}
	}
	main := content.Of(p.Doc)
	for i := range p.Lines {
		j.place(i, main)
	}
	for i := range p.Lines {
		j.verdicts[i].class = j.classOf(i)
	}
	j.markKeys()
	return j.verdicts
}

// place scores a line and decides whether it is part of the page's furniture.
func (j *judgement) place(i int, main *content.Main) {
	l, v := &j.page.Lines[i], &j.verdicts[i]
	v.region = regionOf(j.page.Doc, l)
	if i > 0 && l.kind == codeLine && l.Node == j.page.Lines[i-1].Node {
		v.score = j.verdicts[i-1].score
	} else {
		v.score = score(j.page.Doc.Nodes[l.Node.Index:l.end], main)
	}
	isTitle := l.level == 1 && !l.onlyActions()
	if isFurniture(v.region) && (isTitle || v.score > mainScore && (v.region == control.Aside || !l.onlyActions() && v.region != control.Nav)) {
		v.region = control.None
	}
	if (v.score > mainScore || isTitle) && !isFurniture(v.region) && v.region != control.Dialog {
		j.first, j.last = min(j.first, i), i
	}
	j.prose[l.run] += l.ownBytes
	j.linked[l.run] += int32(len(l.Text)) - l.ownBytes
}

// score is the mean over the text among nodes, or -1 when there is none.
func score(nodes []*dom.Node, main *content.Main) float32 {
	var sum, size float32
	for _, n := range nodes {
		if n.IsVisibleText() {
			if weight := float32(len(strings.TrimSpace(n.Text))); weight > 0 {
				nodeScore := min(main.Score(n), mainScore)
				if main.Has(n) {
					nodeScore = 1
				}
				sum, size = sum+weight*nodeScore, size+weight
			}
		}
	}
	if size == 0 {
		return -1
	}
	return sum / size
}

func (j *judgement) classOf(i int) class {
	l, v := &j.page.Lines[i], j.verdicts[i]
	acts := l.has(isCommand)
	switch {
	case l.unnamed:
		return unnamedClass
	case v.region == control.Dialog && j.open[control.RegionNode(j.page.Doc, l.Node)] || j.inBarrier(l):
		if acts || l.onlyActions() && j.page.Doc.Live {
			return dialogControlClass
		}
		return dialogTextClass
	case v.region == control.Dialog && v.score <= mainScore:
		return menuClass
	case l.alert || l.level == 1 && !isFurniture(v.region):
		return titleClass
	case v.region == control.Footer:
		return footerClass
	case v.region == control.Aside && acts:
		return sideControlClass
	case isFurniture(v.region):
		return menuClass
	default:
		return j.bodyClass(i, acts)
	}
}

// bodyClass classes a line that is no part of the furniture. acts says that it has a field or a button.
func (j *judgement) bodyClass(i int, acts bool) class {
	l, v := &j.page.Lines[i], j.verdicts[i]
	inside := j.first <= i && i <= j.last || v.region == control.Main || j.last < 0
	isProse := l.ownBytes > minProse
	switch {
	case i < j.first && !inside && l.onlyActions() && !l.has(intent.IsField):
		return menuClass
	case j.repeats(i):
		if v.score > mainScore || inside && (v.score > likelyScore || acts) {
			return repeatClass
		}
		return otherClass
	case acts && !inside:
		return sideControlClass
	case acts && l.onlyActions() && j.names[l.Actions[0].Name] > maxLoneNames:
		return likelyClass
	case acts && (l.has(intent.Submits) || l.has(intent.Buy)):
		return submitClass
	case l.has(intent.IsField):
		return formClass
	case v.score > mainScore && (!acts || isProse || l.run != 0 && !l.onlyActions()), v.score > likelyScore && inside && isProse:
		return textClass
	case acts:
		return buttonClass
	case v.score > likelyScore:
		return likelyClass
	default:
		return otherClass
	}
}

// isCommand reports whether c does something other than lead to another page.
func isCommand(c *control.Control) bool { return !isLink(c) }

func isLink(c *control.Control) bool { return c.Role == "link" }

// inBarrier reports whether the line is in a banner or form that must be dealt with first.
func (j *judgement) inBarrier(l *Line) bool {
	node := barrier.NodeOf(j.plan.barrier)
	return node != nil && node.Contains(l.Node)
}

// repeats reports whether the line is in one of the later items of a long run, or far down a block of code.
func (j *judgement) repeats(i int) bool {
	lines := j.page.Lines
	l := &lines[i]
	if l.kind == codeLine && i >= keptCodeLines && lines[i-keptCodeLines].Node == l.Node {
		return true
	}
	size, kept := j.page.runSizes[l.run], int32(keptRows)
	switch {
	case l.run == 0:
		return false
	case l.kind != rowLine && l.has(intent.IsField) && !l.has(isLink):
		kept = longForm
	case l.kind != rowLine && 2*j.linked[l.run] > j.prose[l.run]:
		kept = keptCards
	}
	return l.place >= kept && size >= kept+minFolded
}
