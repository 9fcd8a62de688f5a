package wordnet

import (
	"archive/zip"
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"rolenet/kb/input"
)

// Where the database files may lie.
var (
	inFolder = []string{".", "dict"}
	inZip    = []string{".", "dict", "*", "*/dict", "*/*", "*/*/*"}
)

// locate returns the one folder among the patterns that holds database files.
func locate(files fs.FS, patterns []string) (folder string, ok bool) {
	for _, pattern := range patterns {
		if found, _ := fs.Glob(files, path.Join(pattern, "data.noun")); len(found) == 1 {
			return path.Dir(found[0]), true
		}
	}
	return "", false
}

func readZip(ctx context.Context, source string, opt Options) ([]*Lexicon, error) {
	archive, err := zip.OpenReader(source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	defer archive.Close()
	return readFolder(ctx, source, archive, opt)
}

// A database is a folder of the files that the manual page wndb(5WN) describes.
type database struct {
	source, folder string
	files          fs.FS
	parts          [len(classes)]part
}

func readWNDB(ctx context.Context, source string, files fs.FS, patterns []string, opt Options) ([]*Lexicon, error) {
	folder, ok := locate(files, patterns)
	if !ok {
		return nil, noDatabase(source)
	}
	db := &database{source: source, folder: folder, files: files}
	var wg sync.WaitGroup
	var errs [len(classes)]error
	for c := range db.parts {
		db.parts[c].class = c
		wg.Go(func() { errs[c] = db.readPart(ctx, &db.parts[c]) })
	}
	wg.Wait()
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, err
	}
	if err := db.readKeysAndCounts(ctx); err != nil {
		return nil, err
	}
	l, err := db.join()
	if err != nil {
		return nil, err
	}
	if err := tidy(ctx, l, opt); err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	return []*Lexicon{l}, nil
}

// name returns the path of one of the files, for messages.
func (db *database) name(file string) string { return filepath.Join(db.source, db.folder, file) }

// eachLine parses the lines of a file that are not empty.
func (db *database) eachLine(ctx context.Context, file string, parse func(line string, number int) error) error {
	raw, err := db.files.Open(path.Join(db.folder, file))
	if err != nil {
		return fmt.Errorf("%s: %w", db.source, err)
	}
	defer raw.Close()
	f, err := input.New(ctx, db.name(file), raw)
	if err != nil {
		return err
	}
	defer f.Close()
	text := bufio.NewReaderSize(&capped{Reader: f, limit: MaxWNDBBytes}, 64<<10)
	return input.EachLine(f.Name, text, func(number int, line string) error {
		if line = strings.TrimRight(line, " \t\r"); line == "" {
			return nil
		}
		if !utf8.ValidString(line) {
			return errEncoding
		}
		return parse(line, number)
	})
}

// optional forgives a file that is not there.
func optional(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (db *database) readPart(ctx context.Context, p *part) error {
	suffix := classes[p.class].suffix
	info, err := fs.Stat(db.files, path.Join(db.folder, "data."+suffix))
	if pos := classes[p.class].pos; err != nil && pos != Noun && pos != Verb {
		return optional(err)
	} else if err != nil {
		return fmt.Errorf("%s: %w", db.source, err)
	}
	p.reserve(info.Size())
	if err := db.eachLine(ctx, "data."+suffix, p.parseSynset); err != nil {
		return err
	}
	p.nameHeads()
	p.identify()
	if err := db.eachLine(ctx, "index."+suffix, p.parseIndex); err != nil {
		return err
	}
	return optional(db.eachLine(ctx, suffix+".exc", p.parseException))
}

// readKeysAndCounts reads the optional files about senses. Where there is an
// index.sense it has the last word on keys, which in Open English WordNet do
// not always follow from the data files.
func (db *database) readKeysAndCounts(ctx context.Context) error {
	err := db.eachLine(ctx, "index.sense", func(line string, _ int) error {
		f := fields{rest: line}
		key, offset := f.word("sense key"), f.number("offset", 10)
		f.number("sense number", 10)
		tagged := f.number("tag count", 10)
		at := strings.LastIndexByte(key, '%') // a word may have one too
		if f.err != nil || at < 0 || at == len(key)-1 {
			return f.err
		}
		word, rest := key[:at], key[at+1:]
		p := &db.parts[classOf(keyTypes[rest[0]])%len(classes)]
		if i, ok := p.byOffset[offset]; ok {
			if sense := p.synsets[i].sense(word); sense != nil {
				sense.Key, sense.Tagged = key, tagged
				if !strings.EqualFold(word, sense.Lemma) || !strings.HasSuffix(sense.Key, "::") {
					sense.Key = strings.ToLower(sense.Lemma) + "%" + keyEscapes.Replace(rest)
				}
			}
		}
		return nil
	})
	if err := optional(err); err != nil {
		return err
	}
	counts := map[string]int32{}
	err = db.eachLine(ctx, "cntlist.rev", func(line string, _ int) error {
		f := fields{rest: line}
		key := f.word("sense key")
		f.number("sense number", 10)
		if strings.Contains(key, "(") {
			key = positionMarker.ReplaceAllString(key, "")
		}
		counts[key] = f.number("tag count", 10)
		return f.err
	})
	if len(counts) > 0 {
		for c := range db.parts {
			for i := range db.parts[c].synsets {
				senses := db.parts[c].synsets[i].Senses
				for j := range senses {
					senses[j].Tagged = counts[senses[j].Key]
				}
			}
		}
	}
	return optional(err)
}

// join makes one lexicon of the parts, and turns their pointers into links.
func (db *database) join() (*Lexicon, error) {
	var first [len(classes)]int32
	synsets, links := 0, 0
	for c := range db.parts {
		first[c] = int32(synsets)
		synsets += len(db.parts[c].synsets)
		links += len(db.parts[c].pointers)
	}
	l := &Lexicon{
		Metadata: describe(strings.Join(db.parts[0].header, "\n")),
		Synsets:  make([]Synset, 0, synsets),
		Links:    make([]Link, 0, links),
	}
	for c := range db.parts {
		p := &db.parts[c]
		l.Synsets = append(l.Synsets, p.synsets...)
		l.Forms = append(l.Forms, p.forms...)
		for _, ptr := range p.pointers {
			target := &db.parts[ptr.class]
			to, ok := target.byOffset[ptr.offset]
			if !ok || int(ptr.toSense) > len(target.synsets[to].Senses) {
				return nil, input.Errorf(db.name("data."+classes[c].suffix), int(p.lines[ptr.from]),
					"a pointer names a synset or word at %08d that data.%s lacks; is that file complete?", ptr.offset, classes[ptr.class].suffix)
			}
			l.Links = append(l.Links, Link{first[c] + ptr.from, first[ptr.class] + to, int16(ptr.fromSense), int16(ptr.toSense), ptr.relation})
		}
	}
	return l, nil
}

var (
	oewnVersion = regexp.MustCompile(`(?i)English WordNet (\d\S*)`)
	anyVersion  = regexp.MustCompile(`(?i)WordNet (\d\S*) Copyright`)
)

// describe tells from its licence notice which wordnet this is.
func describe(notice string) Metadata {
	m := Metadata{ID: "wordnet", Version: "0", Label: "WordNet", Language: "en", Notice: notice, Format: FormatWNDB}
	if found := anyVersion.FindStringSubmatch(notice); found != nil {
		m.Version = found[1]
	}
	if found := oewnVersion.FindStringSubmatch(notice); found != nil {
		m.ID, m.Version, m.Label = "oewn", found[1], "Open English WordNet"
		m.License, m.URL = "https://creativecommons.org/licenses/by/4.0", "https://github.com/globalwordnet/english-wordnet"
	} else if strings.Contains(notice, "Princeton University") {
		m.ID, m.Label = "pwn", "Princeton WordNet"
		m.License, m.URL = "https://wordnet.princeton.edu/license-and-commercial-use", "https://wordnet.princeton.edu"
	}
	return m
}
