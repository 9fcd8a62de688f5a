package wordnet

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"rolenet/kb/input"
)

// readLMF reads a WN-LMF document, a tar archive of them, or a .tab file.
func readLMF(ctx context.Context, f *input.File, opt Options) ([]*Lexicon, error) {
	const tarMagic, tarMagicAt = "ustar", 257
	r := bufio.NewReader(&capped{Reader: f, limit: MaxArchive})
	head, err := r.Peek(tarMagicAt + len(tarMagic))
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("%s: %w", f.Name, err)
	}
	if bytes.HasSuffix(head, []byte(tarMagic)) && !looksLikeXML(head) {
		return readTar(ctx, f.Name, r, opt)
	}
	if !looksLikeXML(head) && looksLikeTab(f.Name, r) {
		return readTab(ctx, f.Name, r, opt)
	}
	if !looksLikeXML(head) && len(bytes.TrimSpace(head)) > 0 {
		return nil, notLMF(f.Name)
	}
	return readDocument(ctx, f.Name, r, opt)
}

func looksLikeXML(head []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(head), []byte("<")) }

// Why a well-formed document may give no lexicon.
var (
	errNoLexicon = errors.New("holds no WN-LMF lexicon")
	errNoBase    = errors.New("extends another lexicon, which does not come before it in the file")
)

func notLMF(name string) error {
	return fmt.Errorf("%s %w; name a WN-LMF file, or the folder that holds WordNet's data.noun", name, errNoLexicon)
}

func readDocument(ctx context.Context, name string, r io.Reader, opt Options) ([]*Lexicon, error) {
	r = &capped{Reader: r, limit: MaxLMFBytes}
	d := &document{}
	if err := scanXML(name, r, d); err != nil {
		return nil, err
	}
	for _, x := range d.baseless {
		switch x.file = name; {
		case opt.Extension != nil:
			opt.Extension(x)
		case len(d.drafts) == 0:
			return nil, fmt.Errorf("%s: %q %w; name its base lexicon's file instead", name, x.ID, errNoBase)
		default:
			opt.noticef("%s: left out, since it %v", x.ID, errNoBase)
		}
	}
	if len(d.drafts)+len(d.baseless) == 0 {
		return nil, notLMF(name)
	}
	if err := shareSynsets(d.drafts); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var lexicons []*Lexicon
	for i, draft := range d.drafts {
		l, err := draft.finish(name, opt)
		if err != nil {
			return nil, err
		}
		d.drafts[i] = nil
		if err := tidy(ctx, l, opt); err != nil {
			return nil, fmt.Errorf("%s: %s: %w", name, l.ID, err)
		}
		lexicons = append(lexicons, l)
	}
	return lexicons, nil
}

// A document collects the lexicons of a WN-LMF file.
type document struct {
	drafts    []*draft
	baseless  []*Extension // the extensions of lexicons that are not here
	draft     *draft       // nil outside a lexicon
	extension *extension   // nil outside one
}

func (d *document) start(e *element) error {
	switch {
	case string(e.name) != "Lexicon" && string(e.name) != "LexiconExtension":
		if d.extension != nil {
			return d.extension.start(e, d.drafts)
		}
		if d.draft == nil {
			return nil
		}
		return d.draft.start(e)
	case d.draft != nil || d.extension != nil:
		return fmt.Errorf("found <%s> inside another; close the first with </Lexicon>", e.name)
	case string(e.name) == "LexiconExtension":
		d.extension = &extension{apart: Extension{ID: e.text("id"), Version: e.text("version"), external: map[string]int{}}}
		return e.need("id")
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
	d.draft.forms = notedForms(e.text("note"))
	return e.need("id", "language")
}

func (d *document) end(name, text []byte) error {
	switch {
	case d.extension != nil && string(name) == "LexiconExtension":
		if base := d.extension.base; base != nil {
			base.extensions = append(base.extensions, d.extension.apart.ID)
		} else if d.extension.apart.Base == "" {
			return errors.New("the extension names no base; begin it with <Extends id=... version=...>")
		} else {
			d.baseless = append(d.baseless, &d.extension.apart)
		}
		d.extension = nil
	case d.extension != nil:
		return d.extension.end(name, text)
	case d.draft != nil && string(name) == "Lexicon":
		d.drafts, d.draft = append(d.drafts, d.draft), nil
	case d.draft != nil:
		return d.draft.end(name, text)
	}
	return nil
}
