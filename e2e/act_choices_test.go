package e2e

import (
	"strings"
	"testing"
)

func selecting(target, value string) string {
	return `{"do":"select","target":"` + target + `","value":"` + value + `"}`
}

func removingTag(value string) string {
	return `{"do":"unselect","target":"Tags","value":"` + value + `"}`
}

// barePicker is a field of chips with no roles and a label that points at nothing. Pressing an option toggles it.
const barePicker = `<style>.box{width:300px;min-height:30px;border:1px solid;cursor:pointer;display:flex;flex-wrap:wrap}
.tag{background:#ddd;margin:3px;padding:0 6px}.menu{position:absolute;width:200px;background:#fff}.row{padding:4px}</style>
<div><label><span>Tags</span></label><div><div class=box id=box tabindex=0></div></div></div><button>Save</button><div class=menu id=list hidden></div>
<script>let held = ['red'];
const draw = () => {
  box.innerHTML = held.map(tag => '<div class=tag><span>' + tag + '</span><i class=tag-close data-tag="' + tag + '">×</i></div>').join('');
  list.innerHTML = ['red', 'dark green', 'green', 'blue'].map(tag => '<div class=row><div>' + tag + '</div></div>').join('');
};
const toggle = tag => { held = held.includes(tag) ? held.filter(other => other != tag) : [...held, tag]; tell(held); draw() };
box.onclick = e => e.target.dataset.tag ? toggle(e.target.dataset.tag) : list.hidden = !list.hidden;
list.onclick = e => toggle(e.target.textContent);
onkeydown = () => list.hidden = true;
draw()</script>`

// chipsBeside draws its chips outside the field, and leaves them out of its list.
const chipsBeside = `<h1>Ticket</h1><div><span id=chips></span><input id=field role=combobox aria-label=Tags></div><div id=list role=listbox hidden></div>
<script>let held = ['red'];
const draw = () => {
  chips.innerHTML = held.map(tag => '<span>' + tag + '<button aria-label=Remove value=' + tag + '>×</button></span>').join('');
  list.innerHTML = ['red', 'Done', 'OK'].filter(tag => !held.includes(tag)).map(tag => '<div role=option style="cursor:pointer">' + tag + '</div>').join('');
};
chips.onclick = e => { tell(held = held.filter(tag => tag != e.target.value)); draw() };
list.onclick = e => { tell(held = [...held, e.target.textContent]); draw() };
field.onclick = () => list.hidden = false;
onkeydown = () => list.hidden = true;
draw()</script>`

// countingPicker shows only how many options are chosen, and marks them in the way that it is given.
func countingPicker(mark string) string {
	return `<style>.on{font-weight:bold}.row svg{visibility:hidden}.ticked svg{visibility:visible}</style><h1>Ticket</h1>
<div id=box role=combobox aria-label=Tags tabindex=0 onclick="list.hidden=!list.hidden" onkeydown="list.hidden=true"></div>
<div id=list role=listbox hidden style="position:absolute"></div>
<script>let held = ['red'];
list.innerHTML = ['red', 'green', 'blue'].map(tag => '<div role=option class=row><svg class=icon-check width=9 height=9></svg>' + tag + '</div>').join('');
const draw = () => { box.textContent = held.length + ' chosen'; for (const row of list.children) { const on = held.includes(row.textContent); ` + mark + ` } };
list.onmousedown = e => e.preventDefault();
list.onclick = e => { const tag = e.target.textContent; held = held.includes(tag) ? held.filter(other => other != tag) : [...held, tag]; tell('[' + held + ']'); draw() };
draw()</script>`
}

func TestSelectChangesOnlyWhatDiffers(t *testing.T) {
	const several = `{"do":"select","target":"Tags","values":["red","pink","blue"]}`
	ticked := countingPicker(`row.classList.toggle('ticked', on)`)
	play(t, []scenario{
		{"a chip is added", barePicker, selecting("Tags", "green"), "", "red,green", ""},
		{"a chip is kept", barePicker, selecting("Tags", "red"), "", "", "already chosen"},
		{"values after a missing one", barePicker, several, "not_found", "red,blue", `"pink" | other values were done`},
		{"a chip is taken out", barePicker, selecting("Tags", "blue") + "," + removingTag("red"), "", "red,blue | blue", ""},
		{"a longer label is not taken out", barePicker, selecting("Tags", "dark green") + "," + removingTag("green"), "", "red,dark green", "not chosen"},
		{"a tick is kept", ticked, several, "not_found", "[red,blue]", "already chosen"},
		{"a tick is taken out", ticked, removingTag("red") + "," + removingTag("blue"), "", "[]", "not chosen"},
		{"a doubtful mark is put back", countingPicker(`row.ariaSelected = on`), selecting("Tags", "red"), "", "[] | [red]", ""},
		{"a mark of the page's own is kept", countingPicker(`row.classList.toggle('on', on)`), selecting("Tags", "red"), "", "[] | [red]", ""},
		{"a mark of the page's own is added", countingPicker(`row.classList.toggle('on', on)`), selecting("Tags", "blue"), "", "[red,blue]", ""},
		{"a mark of the page's own is taken out", countingPicker(`row.classList.toggle('on', on)`), removingTag("red"), "", "[]", ""},
		{"where nothing shows the choice", countingPicker(`box.textContent = 'Tags'`), selecting("Tags", "blue"), "", "[red,blue]", "unconfirmed"},
		{"a chip beside the field", chipsBeside, selecting("Tags", "red") + "," + selecting("Tags", "Done") + "," + removingTag("red"), "", "red,Done | Done", "already chosen"},
		{"a native list", `<select multiple aria-label=Tags onchange="tell([...selectedOptions].map(o=>o.text))"><option selected>red<option selected>blue</select>`,
			removingTag("red") + "," + selecting("Tags", "blue"), "", "blue", "already held"},
		{"a native list of one choice", `<select aria-label=Tags><option>red</select>`, removingTag("red"), "not_actionable", "", "another"},
		{"checkboxes", `<fieldset onchange="tell(event.target.value)"><legend>Tags</legend><label><input type=checkbox value=r checked>red</label><label><input type=checkbox value=b>blue</label></fieldset>`,
			`{"do":"select","target":"Tags","values":["red","blue"]}`, "", "b", ""},
	})
}

func TestSelectDoesNotTakeHighlightForChoice(t *testing.T) {
	const page = `<div id=box role=combobox aria-label=Tags tabindex=0 onclick="list.hidden=false">None</div>
<div id=list role=listbox aria-multiselectable=true hidden style="position:absolute"
 onmouseover="for (const row of children) row.ariaSelected = row == event.target" onclick="tell(box.textContent = event.target.textContent); hidden=true">
<div role=option aria-selected=true>red</div><div role=option>blue</div></div>`
	play(t, []scenario{
		{"select", page, selecting("Tags", "red"), "", "red", ""},
		{"unselect", page, removingTag("red"), "", "", "not chosen"},
		{"several values where one is taken", page, `{"do":"select","target":"Tags","values":["red","blue"]}`, "value_rejected", "red | blue", "only one"},
	})
}

func TestSelectSearchesAllOfAList(t *testing.T) {
	paged := func(names string) string {
		return `<div id=box role=combobox aria-label=Room tabindex=0 onclick="list.hidden=false;draw()">Choose</div>
<div id=list role=listbox hidden style="position:absolute;width:200px" onclick="hidden=true;tell(box.textContent=event.target.textContent)"></div>
<script>const names = ` + names + `; let at = 9;
const draw = () => list.innerHTML = names.slice(at, at + 8).map(name => '<div role=option style="height:20px">' + name + '</div>').join('');
list.onwheel = e => { e.preventDefault(); at = Math.max(0, Math.min(names.length - 8, at + Math.round(e.deltaY / 20))); draw() }</script>`
	}
	shuffled := paged(`Array.from({length: 40}, (_, i) => 'Room ' + i * 17 % 40 + ' East')`)
	const stations = `<label>Station <input id=field role=combobox aria-controls=list value="SWD - Southwood"></label><ul id=list role=listbox></ul><button>Go</button>
<script>const all = [['NBC', 'Northby Central'], ['NBH', 'Northby Harbour'], ['SWD', 'Southwood']];
field.oninput = () => list.innerHTML = all.filter(parts => parts.some(part => part.startsWith(field.value))).map(parts => '<li role=option>' + parts.join(' - ')).join('') || '<li role=option>Add "' + field.value + '"';
list.onclick = e => { tell(field.value = e.target.textContent); list.innerHTML = '' };
field.onkeydown = e => { if (e.key == 'Escape') list.innerHTML = '' }</script>`
	play(t, []scenario{
		{"down by the wheel", shuffled, selecting("Room", "Room 23 East"), "", "Room 23 East", ""},
		{"up by the wheel", shuffled, selecting("Room", "Room 17 East"), "", "Room 17 East", ""},
		{"back to a partial match", shuffled, selecting("Room", "Room 34"), "", "Room 34 East", ""},
		{"no partial match in a list that does not move", strings.Replace(shuffled, "role=option", "role=option aria-setsize=900", 1) + "<script>list.onwheel = null</script>",
			selecting("Room", "Room 33"), "ambiguous", "", "to its end"},
		{"thousands in order", paged(`Array.from({length: 5000}, (_, i) => 'Room ' + i)`), selecting("Room", "Room 4321"), "", "Room 4321", ""},
		{"a label that the search does not know", stations, selecting("Station", "NBH - Northby Harbour"), "", "NBH - Northby Harbour", ""},
	})
	t.Run("a failed search leaves the field as it was", func(t *testing.T) {
		s := show(t, stations)
		s.refused("not_found", selecting("Station", "Oslo"))
		wantText(t, s.look(), "Station = SWD - Southwood")
		wantNoText(t, s.look(), "option")
		s.wantTold()
	})
}

func TestSelectFollowsAPath(t *testing.T) {
	const columns = `<label>Place <input id=field readonly onclick="draw([])"></label><div id=popup style="position:absolute;display:flex"></div>
<script>const tree = {Asia: {Other: {Town: 0}}, Europe: {Other: {Town: 0, City: 0}, Malta: 0}};
const draw = path => popup.innerHTML = [...path, 0].map((_, depth) => '<div style="width:120px">' + Object.entries(path.slice(0, depth).reduce((node, name) => node[name], tree))
  .map(([name, under]) => '<div class=row data-path="' + [...path.slice(0, depth), name] + '" ' + (under ? '' : 'data-leaf=1') + '>' + name + (under ? ' ›' : '') + '</div>').join('') + '</div>').join('');
popup.onclick = ({target: {dataset: {path, leaf}}}) => { if (!leaf) return draw(path.split(',')); tell(field.value = path.replaceAll(',', ' / ')); popup.innerHTML = '' };
onkeydown = () => popup.innerHTML = ''</script>`
	play(t, []scenario{
		{"as one value", columns, selecting("Place", "Europe / Other / Town"), "", "Europe / Other / Town", ""},
		{"as several", columns, `{"do":"select","target":"Place","values":["Asia","Other","Town"]}`, "", "Asia / Other / Town", ""},
		{"that ends at a branch", columns, selecting("Place", "Europe"), "not_actionable", "", "Europe / Other"},
		{"that goes past an option", columns, selecting("Place", "Europe / Malta / Valletta"), "not_found", "", "no options under"},
	})
}

func TestSelectInMenuIsDoneWhenTheItemIsPressed(t *testing.T) {
	const page = `<button onclick="list.hidden=false">Export</button>
<div id=list hidden onclick="hidden=true;tell(event.target.textContent);return false"><p><a href="#">CSV</a><p><a href="#">PDF</a></div>`
	play(t, []scenario{{"twice", page, selecting("Export", "PDF") + "," + selecting("Export", "PDF"), "", "PDF | PDF", `pressed "PDF"`}})
}

func TestMapShowsEachPickerOnceWithItsOwnLabelAndValue(t *testing.T) {
	s := show(t, `<style>.box{width:300px;background:#eee;display:flex}.tag{background:#ccc}.box input{background:none;border:0}</style>
<p><label for=size>Size</label><select id=size hidden><option>Small<option selected>Large</select><span style="cursor:pointer">Large</span></p>
<label for=tags>Tags</label><div class=box><span class=tag>red</span><span class=tag>blue</span><input id=tags role=combobox></div>
<div class=box><span>To:</span><input role=combobox aria-label=Recipient></div>
<div><div role=combobox tabindex=0>Any building</div><div role=combobox tabindex=0>Floor</div><div>None yet</div></div>
<div><p>No project</p><div role=combobox tabindex=0><b>Assignees</b></div></div>
<div onclick="" style="position:absolute;width:100%"><div hidden>Closed list</div></div>`)
	wantText(t, s.last.Text, "combobox Size = Large (Small|Large)]", "combobox Tags = red, blue]", "combobox Recipient]", "combobox Any building", "combobox Floor", "combobox Assignees]")
	wantNoText(t, s.last.Text, "button")
}

func TestSelectPressesOnlyTheNamedToggleButton(t *testing.T) {
	const page = `<div><label>Speed</label><div role=group onclick="tell(event.target.textContent);for(const b of children)b.ariaPressed=b==event.target"
><button aria-pressed=true>Slow</button><button aria-pressed=false>Fast</button></div></div>`
	const plain = `<div><label>Speed</label><div onclick="tell(event.target.textContent);for(const b of children)b.classList.toggle('active',b==event.target)"
><button class=pace>Slow</button><button class="pace active">Steady</button><button class=pace>Fast</button></div></div>`
	play(t, []scenario{
		{"one without a role", plain, selecting("Speed", "Fast"), "", "Fast", ""},
		{"the one that a class marks", plain, selecting("Speed", "Steady"), "", "", "already"},
		{"one that is not among them", plain, selecting("Speed", "Warp"), "not_found", "", "Fast"},
		{"another one", page, selecting("Speed", "Fast"), "", "Fast", ""},
		{"the one that is held", page, selecting("Speed", "Slow"), "", "", "already"},
		{"one that is not there", page, selecting("Speed", "Warp"), "not_found", "", "Fast"},
	})
}

func TestOneStepReachesWhatARowOrAGroupHolds(t *testing.T) {
	const rows = `<style>li:not(:hover) button{visibility:hidden}</style><ul><li>Ann <button onclick="tell('Ann')">Edit</button><li>Bob <button onclick="tell('Bob')">Edit</button></ul>`
	const formats = `<fieldset onchange="tell(event.target.value)"><legend>Format</legend><label><input type=radio name=f value=short>Short</label>
<label><input type=radio name=f value=long>Long</label> <label>Custom format <input></label></fieldset>`
	const menu = `<button aria-haspopup=menu onclick="m.hidden=false">File</button><ul role=menu id=m hidden style="width:200px"><li role=menuitem>New window
<li aria-haspopup=true onmouseenter="s.hidden=false">New</ul><ul role=menu id=s hidden style="position:absolute;left:260px;top:30px"><li role=menuitem onclick="tell('note');m.hidden=s.hidden=true">Note</ul>`
	const cell = `<table><tr><th><a href=#>Town</a><th>Stock<tr><td>Porto<td>5<tr><td>Graz<td>7</table>
<input value=Porto style="position:absolute;left:10px;top:34px;width:120px" onchange="tell(value)">`
	play(t, []scenario{
		{"an action that shows under the pointer", rows, `{"do":"click","target":"Edit","within":"Bob"}`, "", "Bob", ""},
		{"radios by their legend", formats, `{"do":"select","target":"Format","value":"Long"}`, "", "long", ""},
		{"a submenu whose title has no role", menu, `{"do":"select","target":"File","value":"New / Note"}`, "", "note", ""},
		{"an editor that floats over its cell", cell, `{"do":"type","target":"Town","value":"Oslo"},{"do":"press","value":"Enter"}`, "", "Oslo", ""},
	})
}
