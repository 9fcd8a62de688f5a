// Package input opens the files that users give, whatever their compression
// and Unicode encoding, and names the place of a fault in one.
package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/mholt/archives"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// MaxLine is the longest line, in bytes, that any reader accepts.
const MaxLine = 1 << 20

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
	if path == Stdin {
		return New(ctx, "standard input", struct{ io.Reader }{os.Stdin})
	}
	raw, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	f, err := New(ctx, path, struct{ io.Reader }{raw})
	if err != nil {
		return nil, errors.Join(err, raw.Close())
	}
	f.closers = append(f.closers, raw)
	return f, nil
}

// New reads r as [Open] reads a file.
func New(ctx context.Context, name string, r io.Reader) (*File, error) {
	f := &File{Name: name, err: ctx.Err}
	format, r, err := archives.Identify(ctx, "", r)
	if err != nil && !errors.Is(err, archives.NoMatch) {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if compression, ok := format.(archives.Decompressor); ok {
		plain, err := compression.OpenReader(r)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		r, f.closers = plain, []io.Closer{plain}
	}
	f.text = transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	return f, nil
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
