package input

import (
	"bytes"
	"io"
)

// LineFeeds returns a reader of r in which every line ends in a line feed, be
// it saved with CRLF or with CR alone. It is all that rolenet knows of line
// ends, and never waits to see what follows a carriage return.
func LineFeeds(r io.Reader) io.Reader {
	if done, ok := r.(*lineFeeds); ok {
		return done
	}
	return &lineFeeds{r: r}
}

type lineFeeds struct {
	r       io.Reader
	afterCR bool // the last byte was one
}

func (l *lineFeeds) Read(p []byte) (int, error) {
	n, err := l.r.Read(p)
	kept := p[:0]
	for rest := p[:n]; len(rest) > 0; {
		if l.afterCR && rest[0] == '\n' {
			rest = rest[1:]
		}
		var line []byte
		if line, rest, l.afterCR = bytes.Cut(rest, []byte{'\r'}); len(line) == n {
			return n, err
		}
		if kept = append(kept, line...); l.afterCR {
			kept = append(kept, '\n')
		}
	}
	return len(kept), err
}
