package wordnet

import (
	"errors"

	"github.com/orisano/gosax"
)

// A relay takes a document's tags from the scanner to a handler on another
// goroutine, in batches. Each has about half of the work.
type relay struct {
	batch         *tagBatch
	filled, spent chan *tagBatch
	stopped       chan struct{} // closed when the handler has ended

	line int   // where it failed
	err  error // and why
}

// A tag is a start tag, or an end tag with the text before it.
type tag struct {
	element
	isEnd bool
	text  []byte
}

type tagBatch struct {
	tags       []tag
	attributes []gosax.Attribute
	bytes      []byte
}

const (
	batchBytes = 64 << 10
	batches    = 8
)

var errHandlerFailed = errors.New("the handler has failed")

func newRelay(h xmlHandler) *relay {
	r := &relay{batch: &tagBatch{}, filled: make(chan *tagBatch, batches), spent: make(chan *tagBatch, batches), stopped: make(chan struct{})}
	for range batches - 1 {
		r.spent <- &tagBatch{}
	}
	go func() {
		defer close(r.stopped)
		for b := range r.filled {
			if r.line, r.err = b.replay(h); r.err != nil {
				return
			}
			r.spent <- b
		}
	}()
	return r
}

// keep returns a copy of text that lasts as long as the batch.
func (r *relay) keep(text []byte) []byte {
	b := r.batch
	start := len(b.bytes)
	b.bytes = append(b.bytes, text...)
	return b.bytes[start:len(b.bytes):len(b.bytes)]
}

// add queues a tag, whose bytes must have been kept.
func (r *relay) add(t tag) {
	b := r.batch
	start := len(b.attributes)
	b.attributes = append(b.attributes, t.attributes...)
	t.attributes = b.attributes[start:]
	b.tags = append(b.tags, t)
}

// pass hands the batch on if it is full.
func (r *relay) pass() error {
	if len(r.batch.bytes) < batchBytes {
		return nil
	}
	r.filled <- r.batch
	select {
	case b := <-r.spent:
		r.batch, *b = b, tagBatch{b.tags[:0], b.attributes[:0], b.bytes[:0]}
		return nil
	case <-r.stopped:
		r.batch = &tagBatch{}
		return errHandlerFailed
	}
}

// close waits for the handler to have had every tag, and returns its failure if any.
func (r *relay) close() (line int, err error) {
	r.filled <- r.batch
	close(r.filled)
	<-r.stopped
	return r.line, r.err
}

func (b *tagBatch) replay(h xmlHandler) (line int, err error) {
	for i := range b.tags {
		t := &b.tags[i]
		if t.isEnd {
			err = h.end(t.name, t.text)
		} else {
			err = h.start(&t.element)
		}
		if err != nil {
			return t.line, err
		}
	}
	return 0, nil
}
