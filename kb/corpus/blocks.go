package corpus

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unsafe"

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
	dataLine = regexp.MustCompile(`(?m)^[ \t]*[^#\s].*\n`)
)

// sniff reports whether the text of r is CoNLL-U, and returns a reader of all
// of it. It waits only for the first line that is not a comment.
func sniff(r io.Reader) (text io.Reader, conllu bool) {
	r = input.LineFeeds(r)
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
//
// Its text is a view of a buffer that is used again once the block is released,
// so any part of it that is kept must be cloned. Copying each block instead
// costs a fifth of the time, mostly in the garbage collector.
type block struct {
	file   string
	line   int // the number of its first line
	text   string
	buffer *[]byte
	layout *layout // in force at its first line
}

var buffers = sync.Pool{New: func() any { return new(make([]byte, 0, blockSize)) }}

func (b block) release() { buffers.Put(b.buffer) }

// eachBlock cuts CoNLL-U at empty lines, as soon as it arrives.
func eachBlock(r io.Reader, name string, yield func(block) error) error {
	buffer, line := buffers.Get().(*[]byte), 1
	defer func() { buffers.Put(buffer) }()
	var columns *layout
	for pending := (*buffer)[:0]; ; {
		if len(pending) > MaxSentenceBytes {
			return input.Errorf(name, line, "no empty line in the next %d bytes; CoNLL-U needs one after each sentence", MaxSentenceBytes)
		}
		old := len(pending)
		pending = slices.Grow(pending, blockSize/2)
		n, err := r.Read(pending[old:cap(pending)])
		pending = pending[:old+n]
		end, last := len(pending), errors.Is(err, io.EOF)
		if err == nil {
			end = lastSentenceEnd(pending, old)
		} else if !last {
			return fmt.Errorf("%s: %w", name, err)
		}
		if end > 0 {
			b := block{name, line, unsafe.String(&pending[0], end), buffer, columns}
			// Only a file that opens as CoNLL-U Plus is searched throughout.
			if columns != nil || line <= maxOpeningLines {
				if columns, err = b.lastLayout(); err != nil {
					return err
				}
			}
			line += strings.Count(b.text, "\n")
			buffer = buffers.Get().(*[]byte)
			pending = append((*buffer)[:0], pending[end:]...)
			if err := yield(b); err != nil {
				return err
			}
		}
		if last {
			return nil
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
