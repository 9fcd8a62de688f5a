package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"rolenet/kb/input"
)

const blockSize = 64 << 10

// lines cuts text at its line feeds. It turns a block at a time into a string,
// so that a row costs no allocation.
type lines struct {
	r       io.Reader
	name    string
	text    string // whole lines, not yet returned
	sound   bool   // text is known to be UTF-8 with no NUL
	partial []byte // what follows text
	err     error
	number  int // of the last line returned
}

func (l *lines) next() (string, error) {
	for {
		if line, ok, err := l.received(); ok || err != nil {
			return line, err
		}
		if err := l.fill(); err != nil {
			return "", err
		}
	}
}

// received returns the next line if that needs no waiting.
func (l *lines) received() (line string, ok bool, err error) {
	if line, l.text, ok = strings.Cut(l.text, "\n"); !ok {
		return "", false, nil
	}
	l.number++
	if len(line) > input.MaxLine {
		return "", false, input.LongLine(l.name, l.number)
	}
	if !l.sound && !isText(line) {
		return "", false, input.NotText(l.name, l.number)
	}
	return line, true, nil
}

// fill adds at least one line to text.
func (l *lines) fill() error {
	for l.err == nil {
		start := len(l.partial)
		if start > input.MaxLine {
			return input.LongLine(l.name, l.number+1)
		}
		if cap(l.partial)-start < blockSize/2 {
			l.partial = append(make([]byte, 0, 2*start+blockSize), l.partial...)
		}
		var n int
		n, l.err = l.r.Read(l.partial[start:cap(l.partial)])
		l.partial = l.partial[:start+n]
		if errors.Is(l.err, io.EOF) && len(l.partial) > 0 {
			l.partial = append(l.partial, '\n')
		}
		if i := bytes.LastIndexByte(l.partial[start:], '\n'); i >= 0 {
			end := start + i + 1
			l.text += string(l.partial[:end])
			l.sound = isText(l.text)
			l.partial = l.partial[:copy(l.partial, l.partial[end:])]
			return nil
		}
	}
	if errors.Is(l.err, io.EOF) {
		return io.EOF
	}
	return fmt.Errorf("%s: %w", l.name, l.err)
}

func isText(s string) bool { return utf8.ValidString(s) && strings.IndexByte(s, 0) < 0 }
