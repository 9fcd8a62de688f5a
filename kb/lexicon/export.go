package lexicon

import (
	"bytes"
	"strings"
)

// IsExport reports whether the start of a text is that of a lexicon which [Write] wrote.
func IsExport(head []byte) bool {
	first, _, _ := strings.Cut(legend, "\n")
	return bytes.Contains(head, []byte(first))
}
