// Package model holds the fitted models: of the two senses of a word pair, of
// its role, and of whether a relation is good. Their weights come from the
// command in train, and from the labels alone.
package model

import (
	"bytes"
	"compress/gzip"
	_ "embed" // for the weights
	"encoding/gob"
	"hash/crc32"
	"io"
	"sync"

	"rolenet/learn/internal/features"
)

// A Model is a set of weights, with the features that they were fitted to.
type Model struct {
	Marks features.Marks
	Names features.Names

	NounSense, VerbSense Ranker
	Role                 Ensemble

	// A relation is judged twice. The first round takes each verb sense by itself,
	// and the second also sees what the first found for its relatives.
	Screen Net
	Review Ensemble
}

//go:embed weights.gob.gz
var weights []byte

// Version tells the built-in model from any other.
func Version() uint32 { return crc32.ChecksumIEEE(weights) }

// Embedded returns the model that is built in, which must not be changed.
var Embedded = sync.OnceValue(func() *Model {
	m := new(Model)
	unzipped, err := gzip.NewReader(bytes.NewReader(weights))
	if err == nil {
		err = gob.NewDecoder(unzipped).Decode(m)
	}
	if err != nil {
		panic("the built-in weights cannot be read; run `make train`: " + err.Error())
	}
	return m
})

// Write writes the model.
func (m *Model) Write(w io.Writer) error {
	zipped := gzip.NewWriter(w)
	if err := gob.NewEncoder(zipped).Encode(m); err != nil {
		return err
	}
	return zipped.Close()
}
