package wordnet

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"rolenet/kb/input"
)

// stallTimeout is how long a download may go without receiving a byte.
var stallTimeout = 30 * time.Second

var (
	downloadName = regexp.MustCompile(`^(o?ewn|odenet|omw-[a-z0-9]+):[\w.+]+$`)

	// releases has the address of each name, as a template for [regexp.Regexp.Expand].
	releases = []struct {
		name       *regexp.Regexp
		host, path string
	}{
		{regexp.MustCompile(`^(?:ewn:(2019|2020)|oewn:(202[1-9]|20[3-9]\d))$`), "en-word.net", "/static/english-wordnet-${1}${2}.xml.gz"},
		{regexp.MustCompile(`^oewn:(202[5-9]|20[3-9]\d)\+$`), "en-word.net", "/static/english-wordnet-${1}-plus.xml.gz"},
		{regexp.MustCompile(`^(omw-[a-z0-9]+):(1\.4|2\.\d)$`), "github.com", "/omwn/omw-data/releases/download/v${2}/${1}-${2}.tar.xz"},
		{regexp.MustCompile(`^odenet:(1\.[34])$`), "github.com", "/hdaSprachtechnologie/odenet/releases/download/v${1}/odenet-${1}.tar.xz"},
	}
)

// downloadURL returns where the makers of a wordnet publish it.
func downloadURL(name string) (*url.URL, bool) {
	for _, r := range releases {
		if r.name.MatchString(name) {
			return &url.URL{Scheme: "https", Host: r.host, Path: r.name.ReplaceAllString(name, r.path)}, true
		}
	}
	return nil, false
}

// readDownload reads a wordnet from the user's cache, or else from the network.
// A file enters the cache only once it has been read whole.
func readDownload(ctx context.Context, name string, opt Options) ([]*Lexicon, error) {
	official, ok := downloadURL(name)
	if !ok {
		return nil, fmt.Errorf("%s is neither a file nor a wordnet that rolenet can download (oewn:2025, oewn:2025+, omw-en:2.0, omw-fr:2.0, odenet:1.4...); download it yourself and name the file", name)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, fmt.Errorf("no folder to download %s into: %w", name, err)
	}
	cached := filepath.Join(cache, "rolenet", path.Base(official.Path))
	if _, err := os.Stat(cached); err == nil {
		lexicons, err := Read(ctx, cached, opt)
		if err != nil && ctx.Err() == nil {
			err = fmt.Errorf("%w (delete %s to download it again)", err, cached)
		}
		return lexicons, err
	}
	address := official.String()
	if mirror := os.Getenv("ROLENET_MIRROR"); mirror != "" {
		address = strings.TrimSuffix(mirror, "/") + official.Path
	}
	part, err := createPart(cached)
	if err != nil {
		return nil, err
	}
	defer os.Remove(part.Name())
	defer part.Close()
	opt.noticef("downloading %s to %s", name, cached)
	if err := fetch(ctx, address, part, opt); err != nil {
		return nil, fmt.Errorf("downloading %s: %w; try again, or fetch %s yourself and name the file", name, err, official)
	}
	lexicons, err := readDownloaded(ctx, name, part, opt)
	if err != nil {
		return nil, fmt.Errorf("the download is not a usable wordnet: %w", err)
	}
	if err := errors.Join(part.Sync(), part.Close()); err != nil {
		return nil, err
	}
	return lexicons, os.Rename(part.Name(), cached)
}

// createPart creates a file to download into, and clears away any that a killed
// process left. One that is being written is never as old as the time-out.
func createPart(cached string) (*os.File, error) {
	folder := filepath.Dir(cached)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ".part" && time.Since(info.ModTime()) > 10*stallTimeout {
			os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
	return os.CreateTemp(folder, filepath.Base(cached)+".*.part")
}

func readDownloaded(ctx context.Context, name string, part *os.File, opt Options) ([]*Lexicon, error) {
	if _, err := part.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	f, err := input.New(ctx, name, struct{ io.Reader }{part})
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return readLMF(ctx, f, opt)
}

func fetch(ctx context.Context, address string, w io.Writer, opt Options) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stalled := time.AfterFunc(stallTimeout, func() { cancel(fmt.Errorf("the server sent nothing for %v", stallTimeout)) })
	defer stalled.Stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the server answered %s", response.Status)
	}
	done, total := int64(0), response.ContentLength
	watcher := writerFunc(func(p []byte) {
		stalled.Reset(stallTimeout)
		if done += int64(len(p)); opt.Progress != nil {
			opt.Progress(done, total)
		}
	})
	_, err = io.Copy(w, &capped{Reader: io.TeeReader(response.Body, watcher), limit: MaxArchive})
	return err
}

type writerFunc func(p []byte)

func (f writerFunc) Write(p []byte) (int, error) {
	f(p)
	return len(p), nil
}
