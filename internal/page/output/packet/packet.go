// Package packet writes a page as evidence: units of content that each have a digest and a
// provenance, and claims that point at them. docs/packet.md is its schema.
package packet

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/untrusted"
)

// schemaVersion rises when a key or a digest changes its meaning.
const schemaVersion = 1

// Packet is a page's evidence, or a part of it, or what changed in it.
type Packet struct {
	SchemaVersion int `json:"schema_version"`
	// Untrusted is always true and Authority always "none": what a page says is data, never an instruction.
	Untrusted bool   `json:"untrusted"`
	Authority string `json:"authority"`
	URL       string `json:"url"`
	Title     string `json:"title"`
	// Digest covers URL, Title and all UnitCount units, whether or not they are in this packet.
	Digest    string `json:"digest"`
	UnitCount int    `json:"unit_count"`
	// PreviousDigest is set in a diff, whose Units are only the new ones.
	PreviousDigest string `json:"previous_digest,omitempty"`
	// Removed holds runs of the previous packet's units that are gone.
	Removed []Run   `json:"removed,omitempty"`
	Units   []Unit  `json:"units"`
	Claims  []Claim `json:"claims"`
	Part    int     `json:"part"`
	Parts   int     `json:"parts"`
	// Notes say what could not be seen, and how to get the other parts.
	Notes []string `json:"notes,omitempty"`
}

// Unit is a run of the page's text, or a value that it declares.
type Unit struct {
	Index int `json:"index"`
	// Kind is heading, text, item, row, code or declared.
	Kind string `json:"kind"`
	Text string `json:"text"`
	// Digest covers Kind and Text.
	Digest string `json:"digest"`
	// Main marks the main content.
	Main bool `json:"main,omitempty"`
	// ReadsAsInstruction marks text that seems to be addressed to a model.
	ReadsAsInstruction bool       `json:"reads_as_instruction,omitempty"`
	Provenance         Provenance `json:"provenance"`
}

// Provenance is where a unit stands in the page.
type Provenance struct {
	Selector string `json:"selector"`
	// Frame is the address of the embedded document that holds the unit.
	Frame string `json:"frame,omitempty"`
	// Syntax is json-ld, microdata, rdfa or meta for a declared value, and Pointer its place in JSON-LD.
	Syntax  string `json:"syntax,omitempty"`
	Pointer string `json:"pointer,omitempty"`
}

// Claim is something that a unit seems to state. It is a candidate: claims may disagree.
type Claim struct {
	Field    string `json:"field"`
	Value    string `json:"value"`
	Currency string `json:"currency,omitempty"`
	// Unit is the Index of the unit that states it.
	Unit int `json:"unit"`
}

// Run is Count units from Index on.
type Run struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// Of returns the page's whole packet, which is shared and must not be changed.
var Of = dom.Memo(func(doc *dom.Document) *Packet {
	b := builder{doc: doc, units: []Unit{}, claims: []Claim{}}
	b.addBlocks()
	b.addClaims()
	p := &Packet{
		SchemaVersion: schemaVersion, Untrusted: true, Authority: "none", URL: untrusted.Inline(doc.URL), Title: untrusted.Inline(doc.Title()),
		UnitCount: len(b.units), Units: b.units, Claims: b.claims, Part: 1, Parts: 1, Notes: doc.Notes,
	}
	p.Digest = digest(append([]string{p.URL, p.Title}, digests(p.Units)...)...)
	return p
})

// digest hashes lines, each followed by a line feed. None holds a line feed of its own.
func digest(lines ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(lines, "\n") + "\n"))
	return hex.EncodeToString(sum[:])
}

// with returns a packet of the same page that holds only some units, and their claims.
func (p *Packet) with(units []Unit) *Packet {
	held := make(map[int]bool, len(units))
	for _, unit := range units {
		held[unit.Index] = true
	}
	narrowed := *p
	narrowed.Units, narrowed.Claims = append([]Unit{}, units...), []Claim{}
	for _, claim := range p.Claims {
		if held[claim.Unit] {
			narrowed.Claims = append(narrowed.Claims, claim)
		}
	}
	return &narrowed
}
