package input

import (
	"bufio"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
	"github.com/mikelolasagasti/xz"
	"github.com/pierrec/lz4/v4"
)

// A compressed file may expand to FreeExpansion bytes, and beyond that to
// MaxExpansion times its own size. Real corpora and wordnets expand 5 to 30 times.
const (
	FreeExpansion = 256 << 20
	MaxExpansion  = 500
)

// ErrExpansion is the error for a file that expands past [MaxExpansion].
var ErrExpansion = fmt.Errorf("expands to over %d times its compressed size; if the file is sound, decompress it first", MaxExpansion)

// A decompressor returns a reader of what a compressed stream holds.
type decompressor func(io.Reader) (io.Reader, error)

// signatures lists only starts that text does not have: zlib's others are "x^" and the like.
var signatures = map[string]decompressor{
	"\x1f\x8b":         func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) },
	"\x28\xb5\x2f\xfd": unzstd,
	"\x50\x2a\x4d\x18": unzstd, // a skippable frame, as pzstd writes
	"\xfd7zXZ\x00":     func(r io.Reader) (io.Reader, error) { return xz.NewReader(r, 0) },
	"\x04\x22\x4d\x18": func(r io.Reader) (io.Reader, error) { return lz4.NewReader(r), nil },
	"\x78\x9c":         func(r io.Reader) (io.Reader, error) { return zlib.NewReader(r) },
}

func unzstd(r io.Reader) (io.Reader, error) {
	decoder, err := zstd.NewReader(r)
	if err != nil {
		return nil, err
	}
	return decoder.IOReadCloser(), nil
}

func init() {
	unbzip := func(r io.Reader) (io.Reader, error) { return bzip2.NewReader(r), nil }
	for level := '1'; level <= '9'; level++ {
		signatures["BZh"+string(level)+"1AY&SY"] = unbzip
		signatures["BZh"+string(level)+"\x17\x72\x45\x38"] = unbzip // an empty stream
	}
}

func compressionOf(r *bufio.Reader) decompressor {
	for signature, compression := range signatures {
		if startsWith(r, signature) {
			return compression
		}
	}
	return nil
}

func decompress(compression decompressor, r io.Reader) (io.ReadCloser, error) {
	e := &expansion{packed: meter{r: r}}
	var err error
	e.Reader, err = compression(&e.packed)
	return e, err
}

// A meter counts bytes, which a decompressor may read on a goroutine of its own.
type meter struct {
	r     io.Reader
	bytes atomic.Int64
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.r.Read(p)
	m.bytes.Add(int64(n))
	return n, err
}

// An expansion is decompressed data, held to the limits above.
type expansion struct {
	io.Reader
	packed meter
	bytes  int64
}

func (e *expansion) Close() error {
	if closer, ok := e.Reader.(io.Closer); ok {
		return closer.Close()
	}
	return nil
}

func (e *expansion) Read(p []byte) (int, error) {
	n, err := e.Reader.Read(p)
	e.bytes += int64(n)
	switch {
	case e.bytes > max(FreeExpansion, MaxExpansion*e.packed.bytes.Load()):
		return 0, ErrExpansion
	case errors.Is(err, io.ErrUnexpectedEOF):
		return n, errors.New("the compressed data is cut short; copy or download the file again")
	}
	return n, err
}
