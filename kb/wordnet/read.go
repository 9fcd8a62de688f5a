package wordnet

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// MaxBytes is the most that one file of a wordnet may hold once decompressed.
// WordNet 3.0 as WN-LMF has 115 MB.
const MaxBytes = 2 << 30

// Options says how [Read] reports on its work. Either field may be nil.
type Options struct {
	Notice   func(string)            // something untidy was put right, or a download began
	Progress func(done, total int64) // bytes downloaded; total is -1 if unknown
}

func (o Options) noticef(format string, args ...any) {
	if o.Notice != nil {
		o.Notice(fmt.Sprintf(format, args...))
	}
}

// Read returns the lexicons of a source: a folder or zip archive of WordNet
// database files.
func Read(ctx context.Context, source string, opt Options) ([]*Lexicon, error) {
	info, err := os.Stat(source)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return readFolder(ctx, source, opt)
	}
	if strings.EqualFold(filepath.Ext(source), ".zip") {
		return readZip(ctx, source, opt)
	}
	return nil, fmt.Errorf("%s is not a folder of WordNet database files", source)
}

// A capped reader fails once it has given more than left bytes.
type capped struct {
	io.Reader
	left int64
}

func (c *capped) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	if c.left -= int64(n); c.left < 0 {
		return 0, fmt.Errorf("the file holds more than the limit of %d GiB", MaxBytes>>30)
	}
	return n, err
}
