package dom

// Totals answers in constant time how much of something a subtree holds. Totals[i] is the amount before node i.
type Totals []int32

// Total adds up an amount over the nodes of doc, which it visits in reading order.
func Total(doc *Document, amount func(*Node) int) Totals {
	totals := make(Totals, len(doc.Nodes)+1)
	for i, n := range doc.Nodes {
		totals[i+1] = totals[i] + int32(amount(n))
	}
	return totals
}

// In returns the amount in n and its descendants.
func (t Totals) In(n *Node) int { return int(t[n.End] - t[n.Index]) }

// Under returns the amount in n's descendants.
func (t Totals) Under(n *Node) int { return int(t[n.End] - t[n.Index+1]) }
