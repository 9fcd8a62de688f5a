package export

import (
	"bufio"
	"io"
)

// An output keeps the first failure to write, for Flush to report.
type output struct{ *bufio.Writer }

func newOutput(w io.Writer) output { return output{bufio.NewWriterSize(w, 1<<16)} }

func (o output) put(texts ...string) {
	for _, text := range texts {
		_, _ = o.WriteString(text)
	}
}
