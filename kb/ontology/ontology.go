// Package ontology reads SUMO: the taxonomy of its KIF files, and its mappings
// from WordNet's nouns.
package ontology

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rolenet/kb/input"
)

// An Ontology is a taxonomy of named concepts, tied to a wordnet's nouns.
type Ontology struct {
	Edges    []Edge    // sorted, each pair once, with no cycle
	Mappings []Mapping // sorted, each pair once
	Files    []string  // the files that were read
	Digest   string    // SHA-256 of their text
	Notices  []string  // what was left out, and why
}

// An Edge puts a concept directly below another.
type Edge struct{ Concept, Parent string }

// A Mapping puts a noun sense under a concept.
type Mapping struct{ Key, Concept string }

// Read reads KIF files and mapping files, or the folders that hold them.
func Read(ctx context.Context, paths ...string) (*Ontology, error) {
	o := &Ontology{}
	for _, path := range paths {
		files, err := find(path)
		if err != nil {
			return nil, err
		}
		o.Files = append(o.Files, files...)
	}
	hash := sha256.New()
	for _, path := range o.Files {
		if err := o.readFile(ctx, path, hash); err != nil {
			return nil, err
		}
	}
	o.Digest = fmt.Sprintf("%x", hash.Sum(nil))
	if len(o.Edges) == 0 && len(o.Mappings) == 0 {
		return nil, fmt.Errorf("%s: found no subclass or instance fact, and no noun mapping", strings.Join(paths, ", "))
	}
	slices.SortFunc(o.Mappings, func(a, b Mapping) int { return comparePairs(a.Key, b.Key, a.Concept, b.Concept) })
	o.Mappings = slices.Compact(o.Mappings)
	var dropped []Edge
	if o.Edges, dropped = Acyclic(o.Edges); len(dropped) > 0 {
		o.Notices = append(o.Notices, fmt.Sprintf("left out %d of the ontology's facts to break cycles, such as %s under %s",
			len(dropped), dropped[0].Concept, dropped[0].Parent))
	}
	return o, nil
}

func (o *Ontology) readFile(ctx context.Context, path string, hash io.Writer) error {
	f, err := input.Open(ctx, path)
	if err != nil {
		return err
	}
	defer f.Close()
	return o.read(f.Name, io.TeeReader(f, hash))
}

func (o *Ontology) read(name string, r io.Reader) error {
	if isMapping(name) {
		mappings, err := readMappings(name, r)
		o.Mappings = append(o.Mappings, mappings...)
		return err
	}
	edges, err := readKIF(name, r)
	o.Edges = append(o.Edges, edges...)
	return err
}

func isKIF(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	return filepath.Ext(name) == ".kif" || strings.HasSuffix(strings.TrimSuffix(name, filepath.Ext(name)), ".kif")
}

func isMapping(path string) bool {
	return !isKIF(path) && strings.Contains(strings.ToLower(filepath.Base(path)), "mapping")
}

func isNounMapping(path string) bool {
	return isMapping(path) && strings.Contains(strings.ToLower(filepath.Base(path)), "-noun")
}

func isWordNetMapping(path string) bool {
	return strings.HasPrefix(strings.ToLower(filepath.Base(path)), "wordnetmappings")
}

// find lists the files to read at path. In a folder they are the KIF files and
// the noun mappings that lie nearest to its top: SUMO keeps drafts, tests and
// translations in subfolders, and an unpacked download adds a level above.
func find(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		if !isKIF(path) && !isMapping(path) {
			return nil, fmt.Errorf("%s: not a .kif file or a WordNetMappings file; give SUMO's folder, unpacked", path)
		}
		return []string{path}, nil
	}
	var kif, mappings []string
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := err == nil && name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
		case isKIF(name):
			kif = append(kif, name)
		case isNounMapping(name):
			mappings = append(mappings, name)
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	// The other mapping files beside SUMO's own are of words that WordNet lacks.
	if slices.ContainsFunc(mappings, isWordNetMapping) {
		mappings = slices.DeleteFunc(mappings, func(name string) bool { return !isWordNetMapping(name) })
	}
	files := slices.Concat(shallowest(kif), shallowest(mappings))
	if len(files) == 0 {
		return nil, fmt.Errorf("%s holds no .kif file and no WordNetMappings30-noun.txt; SUMO is at https://github.com/ontologyportal/sumo", path)
	}
	for i, name := range files {
		files[i] = filepath.Join(path, filepath.FromSlash(name))
	}
	return files, nil
}

func shallowest(names []string) []string {
	if len(names) == 0 {
		return nil
	}
	depth := func(name string) int { return strings.Count(name, "/") }
	least := depth(slices.MinFunc(names, func(a, b string) int { return depth(a) - depth(b) }))
	return slices.DeleteFunc(names, func(name string) bool { return depth(name) > least })
}

func comparePairs(a1, b1, a2, b2 string) int {
	if a1 != b1 {
		return strings.Compare(a1, b1)
	}
	return strings.Compare(a2, b2)
}
