package learn

import (
	"context"

	"rolenet/kb/input"
	"rolenet/kb/store"
)

// BuildOptions say what a file is built from. The zero value gives the default build.
type BuildOptions struct {
	Wordnets []string // paths or downloads, of which the first is learned on; none means the installed WordNet
	Corpora  []string // paths, or [Starter]; none means that
	Frames   bool     // keep the subcategorisation frames of CoNLL-U

	Roles  []string        // none means all
	Adjust func(*Settings) // changes the defaults; it may be nil

	Replace  bool // rebuild an existing file, and keep the work that people put in it
	Reporter Reporter
}

// Build makes a file at path, which appears whole or not at all.
func Build(ctx context.Context, path string, o BuildOptions) error {
	report, plan := input.Quiet(o.Reporter), Plan{First: StageClasses, Last: StageRelations, Roles: o.Roles, Adjust: o.Adjust}
	if _, err := plan.settings(Defaults()); err != nil {
		return err
	}
	if len(o.Corpora) == 0 {
		o.Corpora = []string{Starter}
	}
	fill := func(tx *store.Tx) error {
		if _, err := tx.Roles(o.Roles...); err != nil {
			return err
		}
		main, err := importWordnets(ctx, tx, o.Wordnets, report)
		if err != nil {
			return err
		}
		if err := importCorpora(ctx, tx, main.Index, main.Metadata, o.Corpora, CorpusOptions{Frames: o.Frames}, report); err != nil {
			return err
		}
		return learnRoles(ctx, tx, main, plan, report)
	}
	if !o.Replace {
		return store.Create(ctx, path, fill)
	}
	return store.Rebuild(ctx, path, fill, func(tx *store.Tx) error { return restoreRestrictions(ctx, tx, report) })
}
