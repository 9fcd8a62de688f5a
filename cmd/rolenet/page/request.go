package page

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"maps"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"

	"rolenet/cmd/rolenet/figure"
	"rolenet/kb/lookup"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

//go:embed templates
var templateFiles embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"words": figure.Words, "percent": figure.Percent, "times": figure.Times, "link": link,
}).ParseFS(templateFiles, "templates/*"))

// link returns an address with a query of names and values, less the empty ones.
func link(path string, pairs ...string) string {
	query := url.Values{}
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			query.Set(pair[0], pair[1])
		}
	}
	return (&url.URL{Path: path, RawQuery: query.Encode()}).String()
}

// A request reads one state of the file. Its answer is sent only afterwards, so
// that a slow browser holds no lock.
type request struct {
	*wordnetCache
	site     *Site
	tx       *store.Tx
	query    url.Values
	roles    []store.Role // those asked for
	allRoles []store.Role

	status int
	header http.Header
	body   bytes.Buffer
}

// A notFound error is a fault of the address.
type notFound struct{ error }

func (s *Site) view(answer func(*request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, in *http.Request) {
		r := &request{site: s, query: in.URL.Query(), status: http.StatusOK, header: w.Header()}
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
	if r.allRoles, err = tx.Roles(); err != nil {
		return err
	}
	r.roles = r.allRoles
	if role := r.query.Get("role"); role != "" {
		if r.roles, err = tx.Roles(role); err != nil {
			return notFound{err}
		}
	}
	return nil
}

func (r *request) fail(err error) {
	r.status = http.StatusInternalServerError
	if _, ok := errors.AsType[notFound](err); ok {
		r.status = http.StatusNotFound
	} else if errors.Is(err, store.ErrBusy) {
		r.status = http.StatusServiceUnavailable
		r.header.Set("Refresh", "2")
	}
	r.body.Reset()
	if r.page("message.html", "This page cannot be shown", message{Text: err.Error()}) != nil {
		fmt.Fprint(&r.body, template.HTMLEscapeString(err.Error()))
	}
}

type message struct {
	Text  string
	Words []string // to suggest
	Again string   // the address of a queue's start
}

// A frame is what every page has around its content.
type frame struct {
	Title, File, Edition, Query, Role string
	ReadOnly                          bool
	Roles                             []store.Role
	Content                           any
	query                             url.Values
}

// InRole returns the address of the same page for another role, or for all.
func (f frame) InRole(role string) string {
	query := maps.Clone(f.query)
	if query.Set("role", role); role == "" {
		query.Del("role")
	}
	return "?" + query.Encode()
}

func (r *request) page(name, title string, content any) error {
	f := frame{
		Title: title, File: filepath.Base(r.site.path), Query: r.query.Get("q"), Role: r.query.Get("role"),
		ReadOnly: r.site.readOnly, Roles: r.allRoles, Content: content, query: r.query,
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

func (r *request) redirect(address string) error {
	r.status = http.StatusSeeOther
	r.header.Set("Location", address)
	return nil
}

// sense returns the one synset that a parameter names.
func (r *request) sense(parameter string, pos wordnet.POS) (lookup.Synset, error) {
	name := r.query.Get(parameter)
	senses, err := lookup.Senses(r.tx, name, pos)
	if err != nil {
		return lookup.Synset{}, err
	}
	if len(senses) != 1 {
		return lookup.Synset{}, notFound{fmt.Errorf("%q names no single synset of this wordnet: search for the word", name)}
	}
	return senses[0], nil
}
