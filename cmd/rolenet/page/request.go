package page

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"path/filepath"

	"golang.org/x/text/language"
	textmessage "golang.org/x/text/message"

	"rolenet/cmd/rolenet/figure"
	"rolenet/kb/lookup"
	"rolenet/kb/review"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

//go:embed templates
var templateFiles embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"words": figure.Words, "percent": figure.Percent, "times": figure.Times, "terms": figure.Terms,
	"count": count, "number": func(n int) string { return english.Sprint(n) }, "maxNote": func() int { return review.MaxNote },
	"sense": senseAddress, "gloss": figure.Gloss, "corpusWord": corpusWord, "runs": runs, "meaning": roleMeaning,
	"slot": slotWords, "collocate": collocateAddress, "tally": tally, "ranked": ranked,
}).ParseFS(templateFiles, "templates/*"))

// A request reads one state of the file. Its answer is sent only afterwards, so
// that a slow browser holds no lock.
type request struct {
	*wordnetCache
	site     *Site
	tx       *store.Tx
	here     address
	roles    []store.Role // those asked for
	allRoles []store.Role
	tabs     []store.Role

	bar    *bar
	status int
	header http.Header
	body   bytes.Buffer
}

// A notFound error is a fault of the address.
type notFound struct{ error }

func (s *Site) view(answer func(*request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, in *http.Request) {
		r := &request{site: s, here: address{in.URL.Path, in.URL.Query()}, status: http.StatusOK, header: w.Header()}
		err := s.open(in.Context(), func(db *store.DB) error {
			return db.Read(in.Context(), func(tx *store.Tx) error {
				if err := r.begin(tx); err != nil {
					return err
				}
				return answer(r)
			})
		})
		if err != nil {
			r.fail(err)
		}
		w.WriteHeader(r.status)
		_, _ = r.body.WriteTo(w) // the browser has gone
	}
}

func (r *request) begin(tx *store.Tx) (err error) {
	r.tx = tx
	if r.wordnetCache, err = r.site.cache(tx); err != nil {
		return err
	}
	return r.readRoles()
}

func (r *request) fail(err error) {
	r.status = http.StatusInternalServerError
	if _, ok := errors.AsType[notFound](err); ok {
		r.status = http.StatusNotFound
	} else if errors.Is(err, store.ErrBusy) {
		r.status = http.StatusServiceUnavailable
		r.header.Set("Refresh", "2")
	}
	r.bar = nil
	r.body.Reset()
	if r.page("message.html", "This page cannot be shown", message{Text: err.Error()}) != nil {
		fmt.Fprint(&r.body, template.HTMLEscapeString(err.Error()))
	}
}

type message struct {
	Text    string
	Lead    string // to the choices
	Choices []anchor
}

// A frame is what every page has around its content.
type frame struct {
	Title, File, Edition string
	Here                 address
	ReadOnly             bool
	Roles, Tabs          []store.Role
	Bar                  *bar // on the pages that decide
	Content              any
}

func (r *request) page(name, title string, content any) error {
	f := frame{
		Title: title, File: filepath.Base(r.site.path), Here: r.here,
		ReadOnly: r.site.readOnly, Roles: r.allRoles, Tabs: r.tabs, Bar: r.bar, Content: content,
	}
	if r.wordnetCache != nil {
		f.Edition = r.edition
	}
	return r.render(name, f)
}

func (r *request) render(name string, data any) error {
	r.header.Set("Content-Type", "text/html; charset=utf-8")
	return templates.ExecuteTemplate(&r.body, name, data)
}

func (r *request) redirect(to address) error {
	r.status = http.StatusSeeOther
	r.header.Set("Location", to.String())
	return nil
}

// sense returns the one synset that a parameter names.
func (r *request) sense(parameter string, pos wordnet.POS) (lookup.Synset, error) {
	name := r.here.Get(parameter)
	senses, err := lookup.Senses(r.tx, name, pos)
	if err != nil {
		return lookup.Synset{}, err
	}
	if len(senses) != 1 {
		return lookup.Synset{}, notFound{fmt.Errorf("%q names no single synset of this wordnet: search for the word", name)}
	}
	return underWord(senses[0], r.here.Get("word")), nil
}

// underWord names a synset by a word, if it has that word.
func underWord(s lookup.Synset, word string) lookup.Synset {
	if s.Sense(word).Lemma != "" {
		s.Word = wordnet.Word(word)
	}
	return s
}

var english = textmessage.NewPrinter(language.English)

// count writes a number of things.
func count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return english.Sprintf("%d %ss", n, thing)
}
