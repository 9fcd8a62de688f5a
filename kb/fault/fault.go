// Package fault names the kinds of failure that a user can mend. The library's
// messages say what is wrong; a program adds how to mend it in its own terms.
package fault

import "fmt"

// A Kind is a kind of failure, to be tested for with [errors.Is].
type Kind string

// The kinds.
const (
	NoFile          Kind = "the file does not exist"
	WrongFile       Kind = "it is not a rolenet file"
	EmptyFile       Kind = "the file is empty"
	DamagedFile     Kind = "the file is damaged"
	FileExists      Kind = "the file exists"
	WouldLose       Kind = "a rebuild would lose something"
	NotUpgradable   Kind = "an upgrade would lose something"
	NoWordnet       Kind = "no wordnet was named, and none is installed"
	NotImported     Kind = "the file lacks a wordnet"
	TooManyWordnets Kind = "the file has too many wordnets"
	MainWordnet     Kind = "it is the file's main wordnet"
	NoHierarchy     Kind = "the wordnet has no hierarchy" // its detail is a download that has one
	NotEnglish      Kind = "the built-in counts are English"
	NameTaken       Kind = "another source has the name"
	NoCounts        Kind = "the file has no counts"
	NoStage         Kind = "an earlier stage has not run" // its detail is that stage
	BadSetting      Kind = "a setting is out of range"    // its message begins with the setting's name
	FewDecisions    Kind = "the file has too few decisions"
	NoExamples      Kind = "the file has no examples"
	NoOntology      Kind = "the file has no ontology"
	NoRestrictions  Kind = "the file has no restrictions"
)

func (k Kind) Error() string { return string(k) }

// An Error is a failure of a known kind.
type Error struct {
	Kind   Kind
	Detail string
	error
}

// Errorf returns a failure of this kind.
func (k Kind) Errorf(format string, args ...any) error { return k.With("", format, args...) }

// With is [Kind.Errorf] for a kind that has a detail.
func (k Kind) With(detail, format string, args ...any) error {
	return &Error{k, detail, fmt.Errorf(format, args...)}
}

func (e *Error) Unwrap() []error { return []error{e.Kind, e.error} }
