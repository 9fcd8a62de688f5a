package input

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"github.com/mholt/archives"
)

// A compressed file may expand to FreeExpansion bytes, and beyond that to
// MaxExpansion times its own size. Real corpora and wordnets expand 5 to 30 times.
const (
	FreeExpansion = 256 << 20
	MaxExpansion  = 500
)

// ErrExpansion is the error for a file that expands past [MaxExpansion].
var ErrExpansion = fmt.Errorf("expands to over %d times its compressed size; if the file is sound, decompress it first", MaxExpansion)

// signatures lists only starts that text does not have. archives.Identify also
// tries Brotli, which has no signature, and takes "x^" or "80" for zlib.
var signatures = map[string]archives.Decompressor{
	"\x1f\x8b":         archives.Gz{},
	"\x28\xb5\x2f\xfd": archives.Zstd{},
	"\x50\x2a\x4d\x18": archives.Zstd{}, // a skippable frame, as pzstd writes
	"\xfd7zXZ\x00":     archives.Xz{},
	"\x04\x22\x4d\x18": archives.Lz4{},
	"\x78\x9c":         archives.Zlib{},
}

func init() {
	for level := '1'; level <= '9'; level++ {
		signatures["BZh"+string(level)+"1AY&SY"] = archives.Bz2{}
		signatures["BZh"+string(level)+"\x17\x72\x45\x38"] = archives.Bz2{} // an empty stream
	}
}

func compressionOf(r *bufio.Reader) archives.Decompressor {
	for signature, compression := range signatures {
		if startsWith(r, signature) {
			return compression
		}
	}
	return nil
}

func decompress(compression archives.Decompressor, r io.Reader) (io.ReadCloser, error) {
	e := &expansion{packed: meter{r: r}}
	var err error
	e.ReadCloser, err = compression.OpenReader(&e.packed)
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
	io.ReadCloser
	packed meter
	bytes  int64
}

func (e *expansion) Read(p []byte) (int, error) {
	n, err := e.ReadCloser.Read(p)
	e.bytes += int64(n)
	switch {
	case e.bytes > max(FreeExpansion, MaxExpansion*e.packed.bytes.Load()):
		return 0, ErrExpansion
	case errors.Is(err, io.ErrUnexpectedEOF):
		return n, errors.New("the compressed data is cut short; copy or download the file again")
	}
	return n, err
}
