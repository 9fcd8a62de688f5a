package corpus

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"rolenet/kb/input"
	"rolenet/kb/table"
)

var (
	// notData matches what lies beside the data in a folder: markers, checksums,
	// lock files and a treebank's papers.
	notData = regexp.MustCompile(`(?i)^(\._|\.#|\.~|~\$)|\.(crc|md)$|` +
		`^(_SUCCESS|(readme|licen[cs]e)(\.txt)?|stats\.xml|eval\.log|thumbs\.db|desktop\.ini)$`)
	// toolFolder matches the folders in which programs keep their state, or copies of the data.
	toolFolder = regexp.MustCompile(`^\.|^(_temporary|_logs|_spark_metadata|_delta_log|__MACOSX|__pycache__)$`)
	// doubtful matches a path with a name that begins as those of markers and papers do.
	doubtful = regexp.MustCompile(`(?i)(^|/)(_|~\$|readme|licen[cs]e)`)
	dataName = regexp.MustCompile(`(?i)\.(tsv|csv|tab|conll|conllu|conllup|cupt)(\.(gz|zst|xz|bz2|lz4))?$`)
)

// isData reports whether the file at path, which lies under root, is to be read.
func isData(root, path string) bool {
	name := filepath.Base(path)
	switch {
	case notData.MatchString(name):
		return false
	case dataName.MatchString(name):
		return true
	case name[0] == '.' && filepath.Ext(name) != ".txt":
		return false // an editor's or a transfer's copy may look like data
	}
	below, _ := filepath.Rel(root, path)
	return name[0] != '.' && !doubtful.MatchString(filepath.ToSlash(below)) || opensAsData(path)
}

// opensAsData reports whether a file starts as CoNLL-U, counts or uses do.
func opensAsData(path string) bool {
	f, err := input.Open(context.Background(), path)
	if err != nil {
		return false
	}
	defer f.Close()
	text, conllu := sniff(f)
	if conllu {
		return true
	}
	start, _ := io.ReadAll(io.LimitReader(text, sniffSize)) // a later fault is for the real reading
	if rows, err := table.NewReader(bytes.NewReader(start), path, countColumns...); err == nil {
		if row, err := rows.Read(); rows.Headed() || err == nil && isNumber(row[3]) {
			return true
		}
	}
	return useArg.Match(start)
}

var useArg = regexp.MustCompile(`\b(n?subj|[di]?obj|obl:\w+)=\S`)

// files returns path itself, or the data files under it in order of name.
func files(path string) ([]string, error) {
	if path == input.Stdin {
		return []string{path}, nil
	}
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, err
	}
	var paths []string
	// The separator makes the walk enter a link to a folder.
	root := path + string(filepath.Separator)
	err := filepath.WalkDir(root, func(p string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || p == root:
			return err
		case entry.IsDir():
			if toolFolder.MatchString(entry.Name()) {
				return fs.SkipDir
			}
		case isData(root, p):
			paths = append(paths, p)
		}
		return nil
	})
	// A treebank keeps the raw text of x.conllu in x.txt.
	paths = slices.DeleteFunc(paths, func(p string) bool {
		stem, raw := strings.CutSuffix(p, ".txt")
		if !raw {
			return false
		}
		_, err := os.Stat(stem + ".conllu")
		return err == nil
	})
	if err == nil && len(paths) == 0 {
		err = fmt.Errorf("%s: the folder has no data files", path)
	}
	return paths, err
}

// Size returns the bytes that [Read] will read at path, or -1 if that is not known.
func Size(path string) int64 {
	paths, err := files(path)
	if err != nil || path == input.Stdin {
		return -1
	}
	var size int64
	for _, p := range paths {
		info, err := os.Stat(p)
		if err != nil || !info.Mode().IsRegular() {
			return -1
		}
		size += info.Size()
	}
	return size
}
