// Package learn makes a rolenet file, and asks it about new words.
//
// [Build] runs every stage. Each has a file here, which reads views, calls an
// algorithm from below internal, and writes views:
//
//	wordnets.go      the synsets and their hierarchy
//	corpora.go       the counts of words in slots
//	classes.go       latent semantic classes
//	senses.go        counts of sense pairs
//	cuts.go          candidates, from tree cuts
//	relations.go     the published relations
//	own.go           what the wordnet itself says of a role
//	borrow.go        evidence from English, for another language
//	model.go         the model's adaptation to a reviewer
//	restrictions.go  selectional restrictions, from labelled examples
//
// [Roles] runs the four from classes to relations, as one job for each role. A [Scorer] and an
// [Annotator] put the result to use.
package learn

import (
	"rolenet/kb"
	"rolenet/kb/input"
	"rolenet/kb/store"
)

// A Reporter is told how a step is going. Nil will do wherever one is taken.
type Reporter = input.Reporter

func database(f *kb.File) *store.DB { return (*store.DB)(f) }
