package wordnet

import (
	"archive/tar"
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"rolenet/kb/input"
)

// readLMF reads a WN-LMF document, or a tar archive of them.
func readLMF(ctx context.Context, f *input.File, opt Options) ([]*Lexicon, error) {
	const tarMagic, tarMagicAt = "ustar", 257
	r := bufio.NewReader(&capped{Reader: f, limit: MaxLMFBytes})
	head, err := r.Peek(tarMagicAt + len(tarMagic))
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("%s: %w", f.Name, err)
	}
	if bytes.HasSuffix(head, []byte(tarMagic)) && !looksLikeXML(head) {
		return readTar(ctx, f.Name, r, opt)
	}
	if !looksLikeXML(head) && len(bytes.TrimSpace(head)) > 0 {
		return nil, notLMF(f.Name)
	}
	return readDocument(ctx, f.Name, r, opt)
}

func looksLikeXML(head []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(head), []byte("<")) }

func notLMF(name string) error {
	return fmt.Errorf("%s holds no WN-LMF lexicon; name a WN-LMF file, or the folder that holds WordNet's data.noun", name)
}

// readTar takes a LICENSE file for the notice of the lexicons in its folder, as
// the Open Multilingual Wordnet packs them.
func readTar(ctx context.Context, name string, r io.Reader, opt Options) ([]*Lexicon, error) {
	var lexicons []*Lexicon
	folders, notices := map[*Lexicon]string{}, map[string]string{}
	for archive := tar.NewReader(r); ; {
		entry, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w; copy or download it again", name, err)
		}
		folder, file := path.Split(entry.Name)
		switch {
		case strings.HasPrefix(file, "LICENSE"):
			notice, err := io.ReadAll(io.LimitReader(archive, MaxToken))
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			notices[folder] = strings.ToValidUTF8(strings.TrimSpace(string(notice)), "\uFFFD")
		case path.Ext(file) == ".xml" && !strings.HasPrefix(file, "."):
			found, err := readDocument(ctx, name+"/"+entry.Name, archive, opt)
			if err != nil {
				return nil, err
			}
			for _, l := range found {
				lexicons, folders[l] = append(lexicons, l), folder
			}
		}
	}
	// The compression's checksum comes after the archive's end.
	if _, err := io.Copy(io.Discard, r); err != nil {
		return nil, fmt.Errorf("%s: %w; copy or download it again", name, err)
	}
	if len(lexicons) == 0 {
		return nil, notLMF(name)
	}
	for _, l := range lexicons {
		l.Notice = cmp.Or(l.Notice, notices[folders[l]])
	}
	return lexicons, nil
}

func readDocument(ctx context.Context, name string, r io.Reader, opt Options) ([]*Lexicon, error) {
	d := &document{name: name, opt: opt}
	if err := scanXML(name, r, d); err != nil {
		return nil, err
	}
	if len(d.lexicons) == 0 {
		return nil, notLMF(name)
	}
	for _, l := range d.lexicons {
		if err := tidy(ctx, l, opt); err != nil {
			return nil, fmt.Errorf("%s: %s: %w", name, l.ID, err)
		}
	}
	return d.lexicons, nil
}

// A document collects the lexicons of a WN-LMF file.
type document struct {
	name     string
	opt      Options
	lexicons []*Lexicon
	draft    *draft // nil outside a lexicon
}

func (d *document) start(e *element) error {
	switch {
	case string(e.name) == "LexiconExtension":
		return fmt.Errorf("%q extends another lexicon, and rolenet reads only whole ones; name its base lexicon's file instead", e.get("id"))
	case string(e.name) != "Lexicon":
		if d.draft == nil {
			return nil
		}
		return d.draft.start(e)
	case d.draft != nil:
		return errors.New("found <Lexicon> inside another; close the first with </Lexicon>")
	}
	d.draft = newDraft(Metadata{
		ID:       e.text("id"),
		Version:  cmp.Or(e.text("version"), "0"),
		Label:    e.text("label"),
		Language: e.text("language"),
		License:  e.text("license"),
		Notice:   e.text("dc:rights"),
		Email:    e.text("email"),
		URL:      e.text("url"),
		Citation: e.text("citation"),
		Format:   FormatLMF,
	})
	return e.need("id", "language")
}

func (d *document) end(name, text []byte) error {
	if d.draft == nil {
		return nil
	}
	if string(name) != "Lexicon" {
		return d.draft.end(name, text)
	}
	l, err := d.draft.finish(d.name, d.opt)
	d.lexicons, d.draft = append(d.lexicons, l), nil
	return err
}
