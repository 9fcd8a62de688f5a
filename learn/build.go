package learn

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"rolenet/kb/input"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/load"
)

// BuildOptions say what a file is built from. The zero value gives the default build.
type BuildOptions struct {
	Wordnets  []string // paths or downloads, of which the first is learned on; none means the file's, or the installed WordNet
	Corpora   []string // paths, or [Starter]; none means the file's, or that
	Frames    bool     // keep the subcategorisation frames of CoNLL-U
	Sentences bool     // keep a few of its sentences for each pair, as a corpus that has them does anyway

	Roles  []string        // none means all
	Adjust func(*Settings) // changes the file's settings, or the defaults; it may be nil

	Replace  bool // rebuild an existing file, and keep all that was put in it
	Fresh    bool // but not its wordnets, corpora and settings
	Reporter Reporter
}

// Build makes a file at path, which appears whole or not at all.
func Build(ctx context.Context, path string, o BuildOptions) error {
	o.Reporter = input.Quiet(o.Reporter)
	plan := Plan{First: StageClasses, Last: StageRelations, Roles: o.Roles, Adjust: o.Adjust}
	if _, err := plan.settings(Defaults()); err != nil {
		return err
	}
	fill := func(tx *store.Tx) error {
		if _, err := tx.Roles(o.Roles...); err != nil {
			return err
		}
		var held unstored
		main, err := o.importAll(ctx, tx, &held)
		if err != nil {
			return err
		}
		return learnRoles(ctx, tx, main, held, plan, o.Reporter)
	}
	if !o.Replace && !o.Fresh {
		return store.Create(ctx, path, fill)
	}
	return store.Rebuild(ctx, path, fill, func(tx *store.Tx) error { return restoreRestrictions(ctx, tx, o.Reporter) })
}

// importAll adds the inputs to those that the file has inherited, and returns its main wordnet.
func (o BuildOptions) importAll(ctx context.Context, tx *store.Tx, hold *unstored) (*load.Wordnet, error) {
	if o.Fresh {
		if err := tx.Forget(); err != nil {
			return nil, err
		}
	}
	before, err1 := tx.Lexicons()
	digest, err2 := tx.WordnetDigest()
	frames, err3 := tx.HasFrames()
	withSentences, err4 := tx.CorporaWithSentences()
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return nil, err
	}
	main, err := o.mainWordnet(ctx, tx, before)
	if err != nil {
		return nil, err
	}
	paths := o.Corpora
	if now, err := tx.WordnetDigest(); err != nil {
		return nil, err
	} else if len(before) > 0 && now != digest {
		if paths, err = o.adaptCorpora(tx, before[0].Metadata, main.Metadata); err != nil {
			return nil, err
		}
	}
	sources, err := tx.CorporaInUse()
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 && len(sources) == 0 {
		paths = []string{Starter}
	}
	if lender, err := load.FindLender(tx); err != nil {
		return nil, err
	} else if lender != nil {
		o.Reporter.Notef("%s borrows English evidence from %s and the built-in counts", main.ID, lender.ID)
		paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return path == Starter })
	}
	if others, err := tx.Corpora(); err != nil {
		return nil, err
	} else if len(others) > 0 || len(paths) > 1 {
		hold = nil
	}
	o.noteKept(tx, sources)
	if o.Sentences && !slices.ContainsFunc(paths, func(path string) bool { return path != Starter }) {
		o.Reporter.Notef("no sentences are added: they come from a corpus in CoNLL-U, and none is named")
	}
	options := CorpusOptions{Frames: o.Frames || frames && !o.Fresh, Sentences: o.Sentences, hold: hold, hadSentences: withSentences}
	return main, importCorpora(ctx, tx, main.Index, main.Metadata, paths, options, o.Reporter)
}

func (o BuildOptions) mainWordnet(ctx context.Context, tx *store.Tx, before []store.Lexicon) (*load.Wordnet, error) {
	if len(o.Wordnets) == 0 && len(before) > 0 && !o.Fresh {
		return load.MainWordnet(tx)
	}
	imports, extensions, err := readWordnets(ctx, tx, o.Wordnets, o.Reporter)
	if err != nil {
		return nil, err
	}
	if len(imports) == 0 {
		if err := putExtensions(tx, extensions, o.Reporter); err != nil {
			return nil, err
		}
		return load.MainWordnet(tx)
	}
	main, err := putWordnets(tx, imports, imports[0].ID, o.Reporter)
	if err == nil && o.Fresh && len(before) > 0 && !slices.ContainsFunc(imports, func(l imported) bool { return l.ID == before[0].ID }) {
		err = tx.RemoveSource(store.WordnetSource, before[0].ID)
	}
	if err != nil {
		return nil, err
	}
	return main, putExtensions(tx, extensions, o.Reporter)
}

// adaptCorpora fits the inherited corpora to another wordnet, and returns those to import.
// Counts hold only the words of the wordnet that they were matched with.
func (o BuildOptions) adaptCorpora(tx *store.Tx, was, now wordnet.Metadata) ([]string, error) {
	sources, err := tx.CorporaInUse()
	paths := o.Corpora
	for _, s := range sources {
		switch {
		case o.names(tx, s):
		case wordnet.BaseLanguage(was.Language) != wordnet.BaseLanguage(now.Language):
			o.Reporter.Notef("corpus %s is in another language, and is set aside with the weight 0", s.Name)
			err = cmp.Or(err, tx.SetWeight(store.Corpus{Source: s.Name}))
		case isStarter(s):
			paths = append(slices.Clip(paths), Starter)
		default:
			o.Reporter.Notef("corpus %s has only the words of the last wordnet: name it again to count the new ones", s.Name)
		}
	}
	return paths, err
}

// noteKept names the corpora that count although they were not named this time.
func (o BuildOptions) noteKept(tx *store.Tx, inherited []store.Source) {
	var kept []string
	for _, s := range inherited {
		if !o.names(tx, s) {
			kept = append(kept, s.Name)
		}
	}
	if len(kept) > 0 {
		o.Reporter.Notef("corpora kept from the old file: %s", strings.Join(kept, ", "))
	}
}

// names reports whether a corpus of the file is among those to import.
func (o BuildOptions) names(tx *store.Tx, s store.Source) bool {
	return slices.ContainsFunc(o.Corpora, func(path string) bool { return tx.CameFrom(s, path) || isStarter(s) && path == Starter })
}
