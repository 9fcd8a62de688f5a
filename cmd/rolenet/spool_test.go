package main

import (
	"bytes"
	"errors"
	"io"
	"testing"

	"pgregory.net/rapid"
)

func TestSpoolKeepsOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var got bytes.Buffer
		chunks := rapid.SliceOf(rapid.SliceOf(rapid.Byte())).Draw(t, "chunks")
		s := newSpool(&got, rapid.IntRange(1, 20).Draw(t, "memory"), rapid.Int64Range(0, 50).Draw(t, "disk"))
		for _, chunk := range chunks {
			if _, err := s.Write(chunk); err != nil {
				t.Fatal(err)
			}
		}
		if err := <-s.close(); err != nil || !bytes.Equal(got.Bytes(), bytes.Join(chunks, nil)) {
			t.Fatalf("got %v, %v", got.Bytes(), err)
		}
	})
}

func TestSpoolStopsWhenItsReaderHasGone(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	s := newSpool(w, 4, 16)
	var err error
	for err == nil {
		_, err = s.Write([]byte("endless"))
	}
	if last := <-s.close(); !errors.Is(err, io.ErrClosedPipe) || !errors.Is(last, io.ErrClosedPipe) {
		t.Errorf("got %v and %v", err, last)
	}
}
