package wordnet

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// mirror sends downloads to a handler, and returns the folder of an empty cache.
func mirror(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	t.Setenv("ROLENET_MIRROR", server.URL+"/")
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, t.TempDir())
	}
	return filepath.Join(must(os.UserCacheDir()), "rolenet")
}

func TestDownloadIsCached(t *testing.T) {
	document := must(os.ReadFile(tinyEnglish))
	files := map[string][]byte{
		"/static/english-wordnet-2024.xml.gz":                     compress("gzip", document),
		"/omwn/omw-data/releases/download/v1.4/omw-en-1.4.tar.xz": tarXZ(document),
	}
	cache := mirror(t, func(w http.ResponseWriter, r *http.Request) { must(w.Write(files[r.URL.Path])) })
	stale := filepath.Join(cache, "killed.part")
	equal(t, os.MkdirAll(cache, 0o700), nil)
	equal(t, os.WriteFile(stale, nil, 0o600), nil)
	equal(t, os.Chtimes(stale, time.Time{}, time.Now().Add(-time.Hour)), nil)
	for _, name := range []string{"oewn:2024", "omw-en:1.4"} {
		for _, fetches := range []bool{true, false} {
			finished := false
			lexicons := must(Read(t.Context(), name, Options{Progress: func(done, total int64) { finished = done == total }}))
			equal(t, lexicons[0].ID, "tiny-en")
			equal(t, finished, fetches)
		}
	}
	equal(t, len(must(os.ReadDir(cache))), 2)
}

func TestFailedDownloadLeavesNothing(t *testing.T) {
	defer func(d time.Duration) { stallTimeout = d }(stallTimeout)
	for want, handler := range map[string]http.HandlerFunc{
		"404 Not Found":        http.NotFound,
		"not a usable wordnet": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>Log in</html>") },
		"unexpected EOF":       func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "100") },
		"sent nothing": func(w http.ResponseWriter, r *http.Request) {
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		},
	} {
		if stallTimeout = time.Minute; want == "sent nothing" {
			stallTimeout = 50 * time.Millisecond
		}
		cache := mirror(t, handler)
		_, err := Read(t.Context(), "oewn:2024", Options{})
		fails(t, err, want)
		equal(t, len(must(os.ReadDir(cache))), 0)
	}
	_, err := Read(t.Context(), "oewn:1999", Options{})
	fails(t, err, "neither a file nor")
}
