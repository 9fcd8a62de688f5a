package wordnet

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"rolenet/kb/input"
)

var (
	lmfFile  = regexp.MustCompile(`(?i)^[^.].*\.xml(\.(gz|xz|bz2|zst|lz4))?$`)
	wndbFile = regexp.MustCompile(`^((data|index)\.(noun|verb|adj|adv)|(noun|verb|adj|adv)\.exc|index\.sense|cntlist\.rev)$`)
)

// A collection gathers the lexicons of WN-LMF packages. A LICENSE file is the
// notice of those in its folder, as the Open Multilingual Wordnet packs them.
type collection struct {
	source   string
	lexicons []*Lexicon
	folders  []string // of each lexicon
	notices  map[string]string
	skipped  []error // why an XML file gave no lexicon
	extended bool    // a file held only extensions, which were handed on
}

func isPackageFile(name string) bool {
	return strings.HasPrefix(path.Base(name), "LICENSE") || lmfFile.MatchString(path.Base(name))
}

func (c *collection) add(ctx context.Context, name string, r io.Reader, opt Options) error {
	if !lmfFile.MatchString(path.Base(name)) {
		notice, err := io.ReadAll(io.LimitReader(r, MaxToken))
		if err != nil {
			return fmt.Errorf("%s: %w", c.source, err)
		}
		c.notices[path.Dir(name)] = strings.ToValidUTF8(strings.TrimSpace(string(notice)), "\uFFFD")
		return nil
	}
	f, err := input.New(ctx, c.source+"/"+name, r)
	if err != nil {
		return err
	}
	defer f.Close()
	found, err := readDocument(ctx, f.Name, f, opt)
	if errors.Is(err, errNoLexicon) || errors.Is(err, errNoBase) {
		c.skipped = append(c.skipped, err)
		return nil
	}
	c.extended = c.extended || len(found) == 0
	for _, l := range found {
		c.lexicons, c.folders = append(c.lexicons, l), append(c.folders, path.Dir(name))
	}
	return err
}

// finish returns the error none if there was no XML file at all.
func (c *collection) finish(none error, opt Options) ([]*Lexicon, error) {
	if len(c.lexicons) == 0 && !c.extended {
		return nil, cmp.Or(cmp.Or(c.skipped...), none)
	}
	for _, err := range c.skipped {
		opt.noticef("left out a file: %v", err)
	}
	for i, l := range c.lexicons {
		l.Notice = cmp.Or(l.Notice, c.notices[c.folders[i]])
	}
	return c.lexicons, nil
}

// readFolder reads database files, or else the WN-LMF files nearest to the top.
func readFolder(ctx context.Context, source string, files fs.FS, opt Options) ([]*Lexicon, error) {
	if _, ok := locate(files, inZip); ok {
		return readWNDB(ctx, source, files, inZip, opt)
	}
	c := &collection{source: source, notices: map[string]string{}}
	for _, pattern := range []string{"*", "*/*", "*/*/*"} {
		names, _ := fs.Glob(files, pattern)
		for _, name := range names {
			if !isPackageFile(name) {
				continue
			}
			if info, err := fs.Stat(files, name); err == nil && !info.Mode().IsRegular() {
				continue
			}
			f, err := files.Open(name)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", source, err)
			}
			err = c.add(ctx, name, f, opt)
			f.Close()
			if err != nil {
				return nil, err
			}
		}
		if len(c.lexicons) > 0 {
			break
		}
	}
	return c.finish(noDatabase(source), opt)
}

// readTar reads WN-LMF files as they come. Database files are needed in another
// order than the archive's, so it repacks them in memory as a zip, an [fs.FS].
func readTar(ctx context.Context, source string, r io.Reader, opt Options) ([]*Lexicon, error) {
	damaged := func(err error) error { return fmt.Errorf("%s: %w; copy or download it again", source, err) }
	c := &collection{source: source, notices: map[string]string{}}
	var packed bytes.Buffer
	repacked := zip.NewWriter(&packed)
	for archive := tar.NewReader(r); ; {
		entry, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, damaged(err)
		}
		switch name := path.Clean("/" + entry.Name)[1:]; {
		case entry.Typeflag != tar.TypeReg:
		case isPackageFile(name):
			if err := c.add(ctx, name, archive, opt); err != nil {
				return nil, err
			}
		case wndbFile.MatchString(path.Base(name)):
			w, err := repacked.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
			if err == nil {
				_, err = io.Copy(w, &capped{Reader: archive, limit: MaxWNDBBytes})
			}
			if err != nil {
				return nil, damaged(err)
			}
		}
	}
	// The compression's checksum comes after the archive's end.
	if _, err := io.Copy(io.Discard, r); err != nil {
		return nil, damaged(err)
	}
	if err := repacked.Close(); err != nil {
		return nil, err
	}
	files, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		return nil, damaged(err)
	}
	if _, ok := locate(files, inZip); ok && len(c.lexicons) == 0 {
		return readWNDB(ctx, source, files, inZip, opt)
	}
	return c.finish(notLMF(source), opt)
}

func noDatabase(source string) error {
	return fmt.Errorf("%s holds no WordNet database (no data.noun); name the folder that does, or a WN-LMF file", source)
}
