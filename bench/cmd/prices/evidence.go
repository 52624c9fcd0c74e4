package main

import (
	"bytes"
	"math"
	"slices"

	"golang.org/x/net/html"

	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/shop/money"
)

// scoreEvidence looks for the true price in each default report, and follows every observation of an uncut one to its raw value.
func (b benchmark) scoreEvidence() error {
	var priced, found, corrected, observations, resolved int
	err := b.eachShopPage(func(page *shopPage) error {
		material := evidence.Material{Raw: page.doc}
		if len(page.Price) > 0 {
			priced++
			report := evidence.Inspect(material, evidence.Price, evidence.Limits{})
			if observes(report, page.corrected) {
				corrected++
			}
			if observes(report, page.Price) {
				found++
			} else {
				b.miss("%s: %v is not observed", page.id, page.Price)
			}
		}
		root, err := html.Parse(bytes.NewReader(page.html))
		if err != nil {
			return err
		}
		r := newResolver(root)
		for _, field := range []evidence.Field{evidence.Price, evidence.Availability} {
			for _, o := range evidence.Inspect(material, field, evidence.Limits{Observations: math.MaxInt}).Observations {
				observations++
				if err := r.check(o); err != nil {
					b.miss("%s %s %s %q: %v", page.id, o.ID, o.Provenance, o.Raw, err)
				} else {
					resolved++
				}
			}
		}
		return nil
	})
	share("true price among the observations ("+b.part+")", found, priced)
	share("  with misread thousands corrected", corrected, priced)
	share("observations that resolve to their raw value", resolved, observations)
	return err
}

func observes(report *evidence.Report, amounts []string) bool {
	return slices.ContainsFunc(report.Observations, func(o evidence.Observation) bool {
		return o.Value != nil && slices.Contains(amounts, money.Canonical(o.Value.Amount))
	})
}
