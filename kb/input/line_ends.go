package input

import "io"

// LineFeeds returns a reader of r that turns each carriage return into a line
// feed if the first line ends in one alone, as classic Mac OS saves text.
func LineFeeds(r io.Reader) io.Reader { return &lineFeeds{r: r} }

type lineFeeds struct {
	r       io.Reader
	returns int  // how many have been turned
	afterCR bool // the last byte was one
	plain   bool // the first line ended in a line feed
}

func (l *lineFeeds) Read(p []byte) (int, error) {
	n, err := l.r.Read(p)
	read, kept := 0, 0
	for ; read < n && !l.plain; read++ {
		b := p[read]
		pair := b == '\n' && l.afterCR
		l.plain = b == '\n' && l.returns == 0 || pair && l.returns == 1
		if l.afterCR = b == '\r'; l.afterCR {
			b = '\n'
			l.returns++
		}
		if !pair {
			p[kept] = b
			kept++
		}
	}
	if kept < read {
		copy(p[kept:], p[read:n])
	}
	return kept + n - read, err
}
