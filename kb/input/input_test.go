package input

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/dsnet/compress/bzip2"
	"github.com/klauspost/compress/zstd"
	"github.com/pierrec/lz4/v4"
	"github.com/ulikunitz/xz"
)

func read(t *testing.T, stored []byte) (string, error) {
	f, err := New(t.Context(), "a", bytes.NewReader(stored))
	if err != nil {
		return "", err
	}
	defer f.Close()
	text, err := io.ReadAll(f)
	return string(text), err
}

var compressors = map[string]func(io.Writer) (io.WriteCloser, error){
	"gzip":  func(w io.Writer) (io.WriteCloser, error) { return gzip.NewWriter(w), nil },
	"zlib":  func(w io.Writer) (io.WriteCloser, error) { return zlib.NewWriter(w), nil },
	"zstd":  func(w io.Writer) (io.WriteCloser, error) { return zstd.NewWriter(w) },
	"xz":    func(w io.Writer) (io.WriteCloser, error) { return xz.NewWriter(w) },
	"bzip2": func(w io.Writer) (io.WriteCloser, error) { return bzip2.NewWriter(w, nil) },
	"lz4":   func(w io.Writer) (io.WriteCloser, error) { return lz4.NewWriter(w), nil },
}

func compress(t *testing.T, format string, text []byte) []byte {
	var stored bytes.Buffer
	w, err := compressors[format](&stored)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := w.Write(text); errors.Join(err, w.Close()) != nil {
		t.Fatal("compression failed")
	}
	return stored.Bytes()
}

func TestCompressionAndEncoding(t *testing.T) {
	for format := range compressors {
		for _, text := range []string{"é\n", "\ufeffé\n", "\xff\xfe\xe9\x00\n\x00", "\xfe\xff\x00\xe9\x00\n"} {
			if got, err := read(t, compress(t, format, []byte(text))); got != "é\n" || err != nil {
				t.Errorf("%s of %q: got %q, %v", format, text, got, err)
			}
		}
	}
}

func TestTruncationIsAnError(t *testing.T) {
	for _, format := range []string{"gzip", "zstd", "xz", "bzip2"} {
		stored := compress(t, format, []byte(strings.Repeat("eat,pie,1\n", 100)))
		for n := 10; n < len(stored); n++ {
			if got, err := read(t, stored[:n]); err == nil {
				t.Errorf("%s cut to %d of %d bytes: read %d bytes", format, n, len(stored), len(got))
			}
		}
	}
}

func TestTextIsNeverTakenForCompression(t *testing.T) {
	texts := []string{"", "BZh9 is a word\n", "PK\n", "Rar!\n"}
	for first := byte(' '); first <= '~'; first++ {
		for _, second := range "^0OhZ*\t" { // some pairs have a zlib header's checksum
			texts = append(texts, string(first)+string(second)+"verb\tnoun\t1\n")
		}
	}
	for _, text := range texts {
		if got, err := read(t, []byte(text)); got != text || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestShortLineNeedsNoWaiting(t *testing.T) {
	f, err := New(t.Context(), "a", io.MultiReader(strings.NewReader("x\n"), iotest.ErrReader(errors.New("waited"))))
	if err != nil {
		t.Fatal(err)
	}
	if n, err := f.Read(make([]byte, 9)); n != 2 || err != nil {
		t.Errorf("read %d bytes, %v", n, err)
	}
}

func TestBomb(t *testing.T) {
	const frame = 1 << 20
	bomb := bytes.Repeat(compress(t, "zstd", make([]byte, frame)), 4*FreeExpansion/frame)
	f, err := New(t.Context(), "a", bytes.NewReader(bomb))
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	if n, err := io.Copy(io.Discard, f); !errors.Is(err, ErrExpansion) || n > FreeExpansion {
		t.Errorf("read %d bytes, %v", n, err)
	}
}
