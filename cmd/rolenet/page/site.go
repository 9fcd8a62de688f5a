// Package page is the web page on which a lexicographer browses a rolenet file
// and reviews its relations.
//
// The server draws every page from its address alone, which holds the word, the
// sense, the role, the queue and the cursor. Only pages under /review offer to
// decide, and only POST /decisions writes.
//
// Each request opens the file anew, which takes a few milliseconds, and so
// always meets the one that has the name now, even after a rebuild. Addresses
// and writes name synsets by their public ids.
package page

import (
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"rolenet/kb/review"
	"rolenet/kb/store"
	"rolenet/learn/profile"
)

//go:embed static
var static embed.FS

// A Site serves one file.
type Site struct {
	path     string
	readOnly bool
	handler  http.Handler

	mu      sync.Mutex
	wordnet *wordnetCache
}

// A wordnetCache holds what takes too long to read for each request.
type wordnetCache struct {
	// edition tells files and wordnets apart. An id means the same synset of
	// the same file wherever this is the same.
	edition  string
	graph    *profile.Hierarchy
	verbs    []int32 // the commonest first
	lexfiles map[string][]int32
}

// New returns the site for the file at path. It offers only browsing if
// readOnly is set or the file cannot be written.
func New(ctx context.Context, path string, readOnly bool) (*Site, error) {
	s := &Site{path: path, readOnly: readOnly}
	err := s.open(ctx, func(db *store.DB) error {
		s.readOnly = readOnly || errors.Is(db.Writable(ctx), store.ErrReadOnly)
		return db.Read(ctx, func(tx *store.Tx) error {
			_, err := s.cache(tx)
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	routes := http.NewServeMux()
	routes.Handle("GET /static/", http.FileServerFS(static))
	routes.Handle("GET /{$}", s.view((*request).home))
	routes.Handle("GET /word", s.view((*request).word))
	routes.Handle("GET /sketch", s.view((*request).sketch))
	routes.Handle("GET /review", s.view((*request).review))
	routes.Handle("GET /review/end", s.view((*request).end))
	routes.Handle("GET /queues", s.view((*request).queues))
	routes.Handle("GET /concepts", s.view((*request).concepts))
	routes.Handle("GET /tree.svg", s.view((*request).treeSVG))
	routes.HandleFunc("POST /decisions", s.decide)
	s.handler = http.NewCrossOriginProtection().Handler(routes)
	return s, nil
}

// ReadOnly reports whether the site offers only browsing.
func (s *Site) ReadOnly() bool { return s.readOnly }

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-store")
	// Another site can point its own name at this address, and is then of the
	// same origin. Any port will do, since ssh may forward another.
	host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
	if !slices.Contains([]string{"127.0.0.1", "localhost", "::1"}, host) {
		http.Error(w, "rolenet answers only to 127.0.0.1 and localhost", http.StatusForbidden)
		return
	}
	s.handler.ServeHTTP(w, r)
}

func (s *Site) open(ctx context.Context, f func(*store.DB) error) error {
	db, err := store.Open(ctx, s.path)
	if err != nil {
		return err
	}
	defer db.Close()
	return f(db)
}

func (s *Site) edition(tx *store.Tx) (string, error) {
	digest, err1 := tx.WordnetDigest()
	path, err2 := filepath.Abs(s.path)
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(digest+path))), errors.Join(err1, err2)
}

func (s *Site) cache(tx *store.Tx) (*wordnetCache, error) {
	edition, err := s.edition(tx)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.wordnet == nil || s.wordnet.edition != edition {
		graph, err1 := profile.LoadHierarchy(tx)
		verbs, err2 := review.VerbsByUse(tx)
		lexfiles, err3 := review.Lexfiles(tx)
		if err := errors.Join(err1, err2, err3); err != nil {
			return nil, err
		}
		s.wordnet = &wordnetCache{edition, graph, verbs, lexfiles}
	}
	return s.wordnet, nil
}
