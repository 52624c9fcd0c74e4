package formula

import (
	"strings"
	"sync"
)

// commands holds the TeX of each character that is not written as itself.
var commands = sync.OnceValue(func() map[string]string {
	pairs := strings.Fields(`
		α \alpha β \beta γ \gamma δ \delta ϵ \epsilon ε \varepsilon ζ \zeta η \eta θ \theta ϑ \vartheta ι \iota κ \kappa λ \lambda
		μ \mu ν \nu ξ \xi π \pi ρ \rho σ \sigma τ \tau υ \upsilon ϕ \phi φ \varphi χ \chi ψ \psi ω \omega
		Γ \Gamma Δ \Delta Θ \Theta Λ \Lambda Ξ \Xi Π \Pi Σ \Sigma Φ \Phi Ψ \Psi Ω \Omega
		∑ \sum ∏ \prod ∫ \int ∬ \iint ∮ \oint ⋃ \bigcup ⋂ \bigcap ∂ \partial ∇ \nabla ∞ \infty ℏ \hbar ℓ \ell ∅ \emptyset
		− - ∗ * ∣ | ′ ' ″ '' ± \pm ∓ \mp × \times ÷ \div ⋅ \cdot · \cdot ∘ \circ ⊕ \oplus ⊗ \otimes ∪ \cup ∩ \cap ∧ \land ∨ \lor ¬ \neg
		≤ \le ≥ \ge ≠ \ne ≈ \approx ≡ \equiv ∼ \sim ≅ \cong ∝ \propto ≪ \ll ≫ \gg ⊥ \perp ∥ \| ‖ \|
		∈ \in ∉ \notin ⊂ \subset ⊆ \subseteq ⊃ \supset ⊇ \supseteq ∀ \forall ∃ \exists
		→ \to ← \leftarrow ↔ \leftrightarrow ⇒ \Rightarrow ⇐ \Leftarrow ⇔ \Leftrightarrow ↦ \mapsto
		… \ldots ⋯ \cdots ⋮ \vdots ⋱ \ddots ⟨ \langle ⟩ \rangle ⌊ \lfloor ⌋ \rfloor ⌈ \lceil ⌉ \rceil
		{ \{ } \} % \% # \# & \& $ \$ _ \_ \ \backslash`)
	table := make(map[string]string, len(pairs)/2)
	for i := 0; i < len(pairs); i += 2 {
		table[pairs[i]] = pairs[i+1]
	}
	return table
})

var functions = strings.Fields("sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh exp log ln lg lim max min sup inf det dim gcd arg deg ker")

var (
	accentsAbove = map[string]string{
		"^": `\hat`, "ˆ": `\hat`, "~": `\tilde`, "˜": `\tilde`, "¯": `\overline`, "‾": `\overline`, "―": `\overline`, "ˉ": `\bar`,
		"→": `\vec`, "\u20d7": `\vec`, "˙": `\dot`, "¨": `\ddot`, "ˇ": `\check`, "⏞": `\overbrace`,
	}
	accentsBelow = map[string]string{"_": `\underline`, "‾": `\underline`, "―": `\underline`, "⏟": `\underbrace`}
	fonts        = map[string]string{"bold": `\mathbf`, "bold-italic": `\boldsymbol`, "double-struck": `\mathbb`, "script": `\mathcal`, "fraktur": `\mathfrak`}
	enclosures   = map[string]string{"radical": `\sqrt`, "top": `\overline`, "bottom": `\underline`, "updiagonalstrike": `\cancel`, "downdiagonalstrike": `\bcancel`}
	textEscaper  = strings.NewReplacer("{", `\{`, "}", `\}`, "$", `\$`, "%", `\%`, `\`, `\backslash `)
)
