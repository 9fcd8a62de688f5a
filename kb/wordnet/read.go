package wordnet

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"rolenet/kb/input"
)

// Limits on a wordnet's files, beside [MaxSynsets] and [MaxAncestors].
const (
	MaxArchive   = 1 << 30       // bytes, decompressed
	MaxLMFBytes  = 512 << 20     // decompressed; WordNet 3.0 has 115 MB
	MaxWNDBBytes = 256 << 20     // in one database file; WordNet 3.0 has up to 15 MB
	MaxToken     = input.MaxLine // bytes in an XML tag or text
	MaxNesting   = 32            // levels of XML elements; WN-LMF has 5
	MaxWords     = 1000          // in a synset; WordNet 3.0 has up to 28
	MaxFrames    = 1000          // of a sense; WordNet has 35 in all
)

// Options says how [Read] reports on its work. Any field may be nil.
type Options struct {
	Notice   func(string)            // something untidy was put right, or a download began
	Progress func(done, total int64) // bytes downloaded; total is -1 if unknown

	// Extension receives each extension that comes without its base. If it is nil, they are left out.
	Extension func(*Extension)
}

func (o Options) noticef(format string, args ...any) {
	if o.Notice != nil {
		o.Notice(fmt.Sprintf(format, args...))
	}
}

// Read returns the lexicons of a source: a WN-LMF or .tab file, which may be compressed;
// a folder, zip archive or tar archive of WordNet database files or of WN-LMF
// files; or the name of a wordnet to download, such as "oewn:2024".
func Read(ctx context.Context, source string, opt Options) ([]*Lexicon, error) {
	info, err := os.Stat(source)
	switch {
	case err != nil && downloadName.MatchString(source):
		return readDownload(ctx, source, opt)
	case err == nil && info.IsDir():
		return readFolder(ctx, source, os.DirFS(source), opt)
	case err == nil && strings.EqualFold(filepath.Ext(source), ".zip"):
		return readZip(ctx, source, opt)
	}
	f, err := input.Open(ctx, source)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return readLMF(ctx, f, opt)
}

// A capped reader fails once it has given more than limit bytes.
type capped struct {
	io.Reader
	limit, read int64
}

func (c *capped) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	if c.read += int64(n); c.read > c.limit {
		return 0, fmt.Errorf("the file holds more than the limit of %d MiB", c.limit>>20)
	}
	return n, err
}
