package learn

import (
	"context"
	"sync"

	"rolenet/kb"
	"rolenet/kb/corpus"
	"rolenet/kb/store"
	"rolenet/learn/internal/annotation"
)

// A Use is a verb with its arguments.
type Use struct {
	Verb string
	Args []Arg
}

// An Arg is a filler in a slot, such as "obj" or "obl:with".
type Arg = corpus.Arg

// An Annotation says what an argument means.
type Annotation = annotation.Annotation

// An Annotator gives the arguments of verbs their senses and roles. It holds
// what it needs of the file as that was when it was made, and is safe for concurrent use.
type Annotator struct{ readers sync.Pool }

// NewAnnotator reads a file's wordnet, counts and relations.
func NewAnnotator(ctx context.Context, f *kb.File) (*Annotator, error) {
	var source *annotation.Source
	err := database(f).Read(ctx, func(tx *store.Tx) (err error) {
		source, err = annotation.Load(ctx, tx)
		return err
	})
	return &Annotator{sync.Pool{New: func() any { return source.NewReader() }}}, err
}

// Annotate returns an annotation for each of a use's arguments.
func (a *Annotator) Annotate(use Use) []Annotation {
	reader := a.readers.Get().(*annotation.Reader)
	defer a.readers.Put(reader)
	return reader.Annotate(use.Verb, use.Args)
}
