package target

// negations turn the words after them into their opposite. They are written as locale.Fold leaves them.
var negations = []string{
	"not", "don't", "don’t", "dont", "never", "non", "pas", "nicht", "nao", "niet", "不", "不要", "取消",
}
