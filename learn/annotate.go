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
type Arg struct{ Slot, Filler string }

// An Annotation says what an argument means. A field is empty where a word is unknown.
type Annotation struct {
	Sense, NounSense string  // the sense keys of the verb and of the noun
	Role             string  // empty if the noun has none of the file's
	Confidence       float64 // the probability that both senses are right
	Concept          string  // the key of the published relation's concept that covers the noun
}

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
	args, annotations := make([]corpus.Arg, len(use.Args)), make([]Annotation, len(use.Args))
	for i, arg := range use.Args {
		args[i] = corpus.Arg(arg)
	}
	for i, found := range reader.Annotate(use.Verb, args) {
		annotations[i] = Annotation(found)
	}
	return annotations
}
