package learn

import (
	"context"

	"rolenet/kb"
	"rolenet/kb/corpus"
	"rolenet/kb/input"
	"rolenet/kb/store"
	"rolenet/learn/annotate"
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
type Annotator struct{ inner *annotate.Annotator }

// NewAnnotator reads a file's wordnet, counts, relations and restrictions.
func NewAnnotator(ctx context.Context, f *kb.File) (*Annotator, error) {
	a := new(Annotator)
	return a, database(f).Read(ctx, func(tx *store.Tx) error {
		loaded, err := annotate.Load(ctx, tx, input.Quiet(nil), "")
		if err == nil {
			a.inner = loaded[0]
		}
		return err
	})
}

// Annotate returns, for each use, an annotation for each of its arguments.
// Many uses go much faster in one call than in many.
func (a *Annotator) Annotate(ctx context.Context, uses ...Use) ([][]Annotation, error) {
	read := make([]corpus.Use, len(uses))
	for i, use := range uses {
		read[i].Verb = use.Verb
		for _, arg := range use.Args {
			read[i].Args = append(read[i].Args, corpus.Arg{Slot: corpus.Slot(arg.Slot), Filler: arg.Filler})
		}
	}
	results, err := a.inner.Annotate(ctx, read, annotate.Arguments)
	annotations := make([][]Annotation, len(results))
	for i, r := range results {
		for _, arg := range r.Args {
			annotations[i] = append(annotations[i], Annotation{r.Sense, arg.Sense, arg.Role, r.Chance * arg.Chance, arg.Concept})
		}
	}
	return annotations, err
}
