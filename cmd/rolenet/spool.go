package main

import (
	"cmp"
	"io"
	"os"
	"sync"

	"github.com/urfave/cli/v2"
)

// spoolOutput runs f with a standard output that does not wait for a pipe's
// reader, since a transaction that waited for a pager would keep out every writer.
func spoolOutput(c *cli.Context, f func() error) error {
	stdout, stderr := c.App.Writer, c.App.ErrWriter
	info := statOf(stdout)
	if info == nil || info.Mode()&(os.ModeNamedPipe|os.ModeSocket) == 0 {
		return f()
	}
	s := newSpool(stdout, spoolMemory, spoolDisk)
	c.App.Writer = s
	if other := statOf(stderr); other != nil && os.SameFile(info, other) {
		c.App.ErrWriter = s
	}
	err := f()
	c.App.Writer, c.App.ErrWriter = stdout, stderr
	select {
	case failure := <-s.close():
		return cmp.Or(err, failure)
	case <-c.Done():
		return cmp.Or(err, c.Err())
	}
}

// How many bytes may wait in memory, and how many more in a temporary file.
// Beyond that the writer waits, so that an endless query cannot fill the disk.
const (
	spoolMemory = 1 << 20
	spoolDisk   = 2 << 30
)

// A spool takes bytes at once, and sends them on as fast as they are read.
type spool struct {
	maxMemory int
	maxDisk   int64
	done      chan error

	mu            sync.Mutex
	changed       sync.Cond
	memory        []byte // comes before what is in the file
	file          *os.File
	sent, written int64 // places in the file
	closed        bool
	err           error
}

func newSpool(out io.Writer, maxMemory int, maxDisk int64) *spool {
	s := &spool{maxMemory: maxMemory, maxDisk: maxDisk, done: make(chan error, 1)}
	s.changed.L = &s.mu
	go func() { s.done <- s.send(out) }()
	return s
}

func (s *spool) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.changed.Broadcast()
	for ; s.err == nil; s.changed.Wait() {
		if s.written == 0 && len(s.memory) < s.maxMemory {
			s.memory = append(s.memory, p...)
			return len(p), nil
		}
		if s.written < s.maxDisk && s.spill(p) {
			return len(p), nil
		}
	}
	return 0, s.err
}

// spill adds p to the file, and reports whether it could.
func (s *spool) spill(p []byte) bool {
	var err error
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "rolenet-output-"); err == nil {
			os.Remove(s.file.Name()) // where an open file can do without its name, a kill leaves nothing
		}
	}
	if err == nil {
		_, err = s.file.WriteAt(p, s.written)
	}
	if err != nil {
		s.maxDisk = 0
		return false
	}
	s.written += int64(len(p))
	return true
}

func (s *spool) send(out io.Writer) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	var chunk []byte
	for s.err == nil && (!s.closed || len(s.memory) > 0 || s.written > 0) {
		switch {
		case len(s.memory) > 0:
			chunk, s.memory = s.memory, chunk[:0]
		case s.written > 0:
			chunk = make([]byte, min(s.written-s.sent, int64(s.maxMemory)))
			if _, s.err = s.file.ReadAt(chunk, s.sent); s.err != nil {
				continue
			}
			if s.sent += int64(len(chunk)); s.sent == s.written {
				s.sent, s.written = 0, 0
			}
		default:
			s.changed.Wait()
			continue
		}
		s.changed.Broadcast()
		s.mu.Unlock()
		_, err := out.Write(chunk)
		s.mu.Lock()
		s.err = err
	}
	s.changed.Broadcast()
	if s.file != nil {
		s.file.Close()
		os.Remove(s.file.Name())
	}
	return s.err
}

// close returns a channel that yields the result, once everything has been sent.
func (s *spool) close() <-chan error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	s.changed.Broadcast()
	return s.done
}
