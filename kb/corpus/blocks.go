package corpus

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"rolenet/kb/input"
)

// MaxSentenceBytes is the most CoNLL-U that may pass with no empty line.
const MaxSentenceBytes = 4 * input.MaxLine

const (
	blockSize = 256 << 10
	sniffSize = 16 << 10
)

var (
	conlluLine = regexp.MustCompile(`(?m)^(# ?(sent_id|text|newdoc id|global\.columns) ?=|` +
		`\d+\t([^\t\n]*\t){2}[A-Z_][^\t\n]*\t([^\t\n]*\t){2}(\d+|_)\t[^\t\n\d]+\t[^\t\n]*\t[^\t\n]*$)`)
	dataLine = regexp.MustCompile(`(?m)^[ \t]*[^#\s].*[\r\n]`)
)

// sniff reports whether the text of r is CoNLL-U, and returns a reader of all
// of it. It waits only for the first line that is not a comment.
func sniff(r io.Reader) (text io.Reader, conllu bool) {
	var start []byte
	buffer := make([]byte, sniffSize)
	for len(start) < sniffSize && !dataLine.Match(start) {
		n, err := r.Read(buffer)
		start = append(start, buffer[:n]...)
		if err != nil {
			r = failed{err}
			break
		}
	}
	return io.MultiReader(bytes.NewReader(start), r), conlluLine.Match(start)
}

// failed is a reader that has already met its error, or its end.
type failed struct{ err error }

func (f failed) Read([]byte) (int, error) { return 0, f.err }

// A block is a run of whole sentences, which can be parsed apart from the rest.
type block struct {
	file string
	line int // the number of its first line
	text string
}

// eachBlock cuts CoNLL-U at empty lines, as soon as it arrives.
func eachBlock(r io.Reader, name string, yield func(block) error) error {
	pending, line := make([]byte, 0, sniffSize), 1
	for {
		if len(pending) > MaxSentenceBytes {
			return input.Errorf(name, line, "no empty line in the next %d bytes; CoNLL-U needs one after each sentence", MaxSentenceBytes)
		}
		old := len(pending)
		pending = slices.Grow(pending, max(sniffSize, min(line<<6, blockSize))) // small files need little room
		n, err := r.Read(pending[old:cap(pending)])
		pending = pending[:old+n]
		end := len(pending)
		if err == nil {
			end = lastSentenceEnd(pending, old)
		} else if !errors.Is(err, io.EOF) {
			return fmt.Errorf("%s: %w", name, err)
		}
		if end > 0 {
			if err := yield(block{name, line, string(pending[:end])}); err != nil {
				return err
			}
			line += bytes.Count(pending[:end], []byte{'\n'})
			pending = pending[:copy(pending, pending[end:])]
		}
		if err != nil {
			return nil //nolint:nilerr // the end of the text
		}
	}
}

// lastSentenceEnd returns the end of the last empty line that ends after from, or 0.
func lastSentenceEnd(text []byte, from int) int {
	for end := from + bytes.LastIndexByte(text[from:], '\n'); end >= from; {
		start := bytes.LastIndexByte(text[:end], '\n')
		if len(bytes.TrimSpace(text[start+1:end])) == 0 {
			return end + 1
		}
		end = start
	}
	return 0
}
