// Package input opens the files that users give, whatever their compression
// and Unicode encoding, and names the place of a fault in one.
package input

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// MaxLine is the longest line, in bytes, that any reader accepts.
const MaxLine = 1 << 20

const bufferSize = 64 << 10

// An Error is a fault at a line of an input file.
type Error struct {
	File string
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err) }

func (e *Error) Unwrap() error { return e.Err }

// Errorf returns an [Error]. The message should say what to do about it.
func Errorf(file string, line int, format string, args ...any) error {
	return &Error{File: file, Line: line, Err: fmt.Errorf(format, args...)}
}

// LongLine returns the error for a line over [MaxLine].
func LongLine(file string, line int) error {
	return Errorf(file, line, "the line is longer than the limit of %d bytes; check that this is the right file", MaxLine)
}

// NotText returns the error for a line that is binary, or in another encoding.
func NotText(file string, line int) error {
	return Errorf(file, line, `this is not UTF-8 text; save the file as UTF-8 ("CSV UTF-8" in a spreadsheet), or convert it with iconv`)
}

// A File is decompressed UTF-8 text with no byte order mark. Reading it fails
// once its context is done.
type File struct {
	Name    string // for messages
	text    io.Reader
	err     func() error
	closers []io.Closer
}

// Open opens the file at path, or standard input.
func Open(ctx context.Context, path string) (*File, error) {
	return OpenTee(ctx, path, io.Discard)
}

// OpenTee is [Open], and writes to stored the file's bytes as they are read,
// before decompression and perhaps from another goroutine.
func OpenTee(ctx context.Context, path string, stored io.Writer) (*File, error) {
	name, raw, err := openRaw(ctx, path)
	if err != nil {
		return nil, err
	}
	f, err := New(ctx, name, io.TeeReader(raw, stored))
	if err != nil {
		return nil, errors.Join(err, raw.Close())
	}
	f.closers = append(f.closers, raw)
	return f, nil
}

func openRaw(ctx context.Context, path string) (name string, raw io.ReadCloser, err error) {
	if path != Stdin {
		raw, err = os.Open(path)
		return path, raw, err
	}
	// A read from a terminal cannot be interrupted, but one from this pipe can.
	r, w := io.Pipe()
	stop := context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })
	go func(stdin io.Reader) {
		defer stop()
		_, err := io.Copy(w, stdin)
		w.CloseWithError(err)
	}(os.Stdin)
	return "standard input", r, nil
}

// New reads r as [Open] reads a file. It waits for no more of r than it needs,
// so a line typed at a terminal can be answered at once.
func New(ctx context.Context, name string, r io.Reader) (*File, error) {
	f := &File{Name: name, err: ctx.Err}
	text := bufio.NewReaderSize(&sticky{r: r}, bufferSize)
	if compression := compressionOf(text); compression != nil {
		plain, err := decompress(compression, text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		text, f.closers = bufio.NewReaderSize(&sticky{r: plain}, bufferSize), []io.Closer{plain}
	}
	if _, err := text.Peek(1); err != nil && !errors.Is(err, io.EOF) {
		return nil, errors.Join(fmt.Errorf("%s: %w", name, err), f.Close())
	}
	f.text = text
	if startsWith(text, "\xef\xbb\xbf") || startsWith(text, "\xff\xfe") || startsWith(text, "\xfe\xff") {
		f.text = transform.NewReader(text, unicode.BOMOverride(transform.Nop))
	}
	return f, nil
}

// sticky repeats a reader's first error, which a Peek would otherwise use up.
type sticky struct {
	r   io.Reader
	err error
}

func (s *sticky) Read(p []byte) (n int, err error) {
	if s.err == nil {
		n, s.err = s.r.Read(p)
	}
	return n, s.err
}

// startsWith reads no further than the first byte that differs from prefix.
func startsWith(r *bufio.Reader, prefix string) bool {
	for i := range len(prefix) {
		if start, err := r.Peek(i + 1); err != nil || start[i] != prefix[i] {
			return false
		}
	}
	return true
}

func (f *File) Read(p []byte) (int, error) {
	if err := f.err(); err != nil {
		return 0, err
	}
	return f.text.Read(p)
}

// Close releases the file.
func (f *File) Close() error {
	var err error
	for _, c := range f.closers {
		err = errors.Join(err, c.Close())
	}
	return err
}
