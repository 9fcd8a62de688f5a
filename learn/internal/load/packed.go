package load

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"rolenet/kb/pack"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/publish"
	"rolenet/learn/internal/taxonomy"
)

// layout changes whenever a part is packed otherwise.
const layout = 3

// A Digest is all that the models of word pairs need of a file. Its wordnet may
// lack glosses, links and the tree.
type Digest struct {
	*Wordnet
	Corpus *features.Corpus
	Screen *publish.Screen // nil if the digest was not packed
}

// A part is a piece of a digest that is packed by itself. The file drops those
// whose names begin with "counts" when a count changes.
type part struct {
	name, key string
	code      func(*pack.Coder)
}

func (d Digest) parts(tx *store.Tx) ([]part, error) {
	main, err1 := tx.WordnetDigest()
	corpora, err2 := tx.Corpora()
	lexicon, err3 := stage.WordnetKey(tx)
	words := fmt.Sprint(layout, model.Version(), main)
	counts := fmt.Sprint(words, corpora)
	for _, s := range d.Corpus.Slots {
		counts += fmt.Sprintf("%q%d", s.Name, s.Kind)
	}
	hash := func(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
	words, counts = hash(words), hash(counts)
	parts := []part{
		{stage.SynsetsPart, lexicon, d.Pack}, {"features", words, d.Corpus.Pack}, {"glosses", words, d.Corpus.PackGlosses},
		{stage.IndexPart, lexicon, d.Index.Pack}, {"screen", words, d.Screen.Pack}, {"counts", counts, d.Corpus.PackUsage},
	}
	for _, s := range d.Corpus.Slots {
		parts = append(parts, part{"counts " + s.Name, counts, s.Pack})
	}
	return parts, cmp.Or(err1, err2, err3)
}

// PutDigest stores the parts of the digest that the file lacks.
func (a *Analysis) PutDigest(tx *store.Tx) error {
	c, err := a.Corpus()
	if err != nil {
		return err
	}
	d := Digest{a.Wordnet, c, a.Screen()}
	parts, err1 := d.parts(tx)
	keys, err2 := stage.PackedKeys(tx)
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	var names []string
	for _, p := range parts {
		if names = append(names, p.name); keys[p.name] == p.key {
			continue
		}
		data, err := pack.Write(p.code)
		if err == nil {
			err = stage.PutPacked(tx, p.name, p.key, data)
		}
		if err != nil {
			return err
		}
	}
	return stage.KeepPacked(tx, names)
}

// ReadDigest reads the digest that learning left in the file, or else works it
// out, which takes some seconds and gives the same.
func ReadDigest(ctx context.Context, tx *store.Tx) (Digest, error) {
	if d, ok, err := unpack(tx); ok || err != nil {
		return d, err
	}
	w, err := MainWordnet(tx)
	if err != nil {
		return Digest{}, err
	}
	a, err := NewAnalysis(ctx, tx, w)
	if err == nil {
		err = a.ReadAll(tx)
	}
	if err != nil {
		return Digest{}, err
	}
	c, err := a.Corpus()
	return Digest{w, c, nil}, err
}

// PackedAnalysis returns an analysis that can choose among judgements, though
// not make them, if the file has all that this needs packed; or else nil.
func PackedAnalysis(tx *store.Tx) (*Analysis, error) {
	lender, err1 := FindLender(tx)
	weighted, err2 := tx.Weighted()
	if err := cmp.Or(err1, err2); err != nil || lender != nil || weighted {
		return nil, err
	}
	d, ok, err := unpack(tx)
	if !ok {
		return nil, err
	}
	v, err := loadVocabulary(tx)
	return &Analysis{
		Wordnet: d.Wordnet, Vocabulary: v,
		Ties:     func() (*features.Ties, error) { return &features.Ties{Corpus: d.Corpus}, nil },
		Screen:   func() *publish.Screen { return d.Screen },
		Observed: func() []*features.Slot { return nil },
	}, err
}

func unpack(tx *store.Tx) (d Digest, ok bool, err error) {
	main, err1 := tx.Lexicon("")
	roles, err2 := tx.Roles()
	keys, err3 := stage.PackedKeys(tx)
	counted, err4 := stage.Slots(tx)
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return d, false, err
	}
	l := &wordnet.Lexicon{Metadata: main.Metadata}
	d = Digest{&Wordnet{Lexicon: l, Index: wordnet.UnpackedIndex(l)}, features.UnpackedCorpus(modelSlots(roles, counted)), publish.UnpackedScreen(l)}
	parts, err := d.parts(tx)
	if err != nil || slices.ContainsFunc(parts, func(p part) bool { return keys[p.name] != p.key }) {
		return d, false, err
	}
	var readers errgroup.Group
	for i, p := range parts {
		var data []byte
		if data, err = stage.Packed(tx, p.name); err != nil {
			break
		}
		readers.Go(func() error {
			err := pack.Read(data, p.code)
			if i == 0 && err == nil {
				d.Graph, err = taxonomy.New(l.Parents())
			}
			return err
		})
	}
	if ok = readers.Wait() == nil && err == nil; ok {
		d.Corpus.Start(d.Graph)
	}
	return d, ok, err
}
