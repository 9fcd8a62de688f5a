package wordnet

import "strings"

// splitGloss parts a gloss into its definition and examples. An example begins
// with a quotation mark that follows punctuation, outside brackets; what
// follows its closing mark, such as an author's name, stays with it.
func splitGloss(gloss string) (definition string, examples []string) {
	definition, rest := cutExample(strings.TrimSpace(gloss))
	for rest != "" {
		var example string
		example, rest = cutExample(rest)
		if inner, ok := strings.CutPrefix(example, `"`); ok {
			if end := strings.IndexByte(inner, '"'); end < 0 || end == len(inner)-1 {
				example = strings.TrimSpace(strings.TrimSuffix(inner, `"`))
			}
		}
		if example != "" {
			examples = append(examples, example)
		}
	}
	return definition, examples
}

// cutExample cuts text where its next example begins.
func cutExample(text string) (before, rest string) {
	const separators = ";:, "
	quoted, bracketed := false, false
	for i := range len(text) {
		switch text[i] {
		case '(':
			bracketed = !quoted
		case ')':
			bracketed = false
		case '"':
			before = strings.TrimRight(text[:i], separators)
			gap := text[len(before):i]
			// Two quotations need only a space between them, and one that was never
			// closed ends at the next semicolon and mark.
			if !quoted && !bracketed && (strings.TrimSpace(gap) != "" || gap != "" && strings.HasSuffix(before, `"`)) || strings.HasSuffix(gap, "; ") {
				return before, text[i:]
			}
			quoted = !quoted
		}
	}
	return strings.TrimRight(text, separators), ""
}
