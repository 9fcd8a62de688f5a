package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"rolenet/kb"
	"rolenet/kb/input"
)

func importCommand() *cli.Command {
	return &cli.Command{
		Name:  "import",
		Usage: "add input to the file, replace it or remove it",
		Subcommands: []*cli.Command{
			importWordnetCommand(),
			importCorpusCommand(),
			importOntologyCommand(),
			importExamplesCommand(),
			importLexiconCommand(),
		},
	}
}

func removeFlag() cli.Flag {
	return &cli.BoolFlag{Name: "remove", Usage: "remove the sources with these names, as the command info lists them", DisableDefaultText: true}
}

func nameFlag() cli.Flag {
	return &cli.StringFlag{Name: "name", Usage: "the source's `NAME`; one of that name is replaced", DefaultText: "the file's name"}
}

// removeSources calls remove for each argument, which is a source's name or the
// path that it came from.
func removeSources(c *cli.Context, tx *kb.Tx, kind string, remove func(name string) error) error {
	sources, err := tx.Sources()
	if err != nil {
		return err
	}
	for _, name := range c.Args().Slice() {
		i := slices.IndexFunc(sources, func(s kb.Source) bool { return s.Kind == kind && s.Name == name })
		if i < 0 {
			i = slices.IndexFunc(sources, func(s kb.Source) bool { return s.Kind == kind && s.Path == origin(c, name) })
		}
		if i >= 0 {
			name = sources[i].Name
		}
		if err := remove(name); err != nil {
			return err
		}
	}
	return nil
}

// newSource names the input at path. It replaces the source that has its name
// if --name says so, or that source came from the same place or has the same
// content. Otherwise two files only share a name, and it is named by its path.
func newSource(c *cli.Context, tx *kb.Tx, kind, path, digest string) (kb.Source, error) {
	s := kb.Source{Kind: kind, Name: c.String("name"), Path: origin(c, path), Digest: digest}
	if s.Name != "" {
		if c.NArg() > 1 {
			return s, usageError(c, "--name names one input: import these one at a time, or their folder")
		}
		return s, nil
	}
	sources, err := tx.Sources()
	sources = slices.DeleteFunc(sources, func(old kb.Source) bool { return old.Kind != kind })
	absolute, _ := filepath.Abs(path) // the path as given serves where there is no working folder
	if s.Name = filepath.Base(cmp.Or(absolute, path)); path == input.Stdin {
		s.Name = "stdin"
	}
	for _, old := range sources {
		if old.Path == s.Path && path != input.Stdin || old.Name == s.Name && old.Digest == digest {
			s.Name = old.Name
			return s, err
		}
	}
	taken := func() bool {
		return slices.ContainsFunc(sources, func(old kb.Source) bool { return old.Name == s.Name })
	}
	if taken() && path != input.Stdin {
		s.Name = s.Path
	}
	if taken() {
		return s, fmt.Errorf("the file has another %s named %s: give this one a --name, the same to replace it", kind, s.Name)
	}
	return s, err
}

// noteCleared tells the user if a change has cleared the learned roles.
func noteCleared(tx *kb.Tx, report *reporter) error {
	runs, err := tx.Runs(true)
	if !slices.ContainsFunc(runs, func(r kb.Run) bool { return r.Role != "" }) {
		report.Notef("no roles are learned from the file's present input: run `rolenet learn roles` when it is complete")
	}
	return err
}
