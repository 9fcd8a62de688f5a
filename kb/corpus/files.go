package corpus

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"rolenet/kb/input"
)

// notData matches what lies beside the data in a folder: hidden files, Spark's
// markers and checksums, and a treebank's papers.
var notData = regexp.MustCompile(`(?i)^[._]|^~\$|\.(crc|md)$|^(readme|licen[cs]e|stats\.xml|eval\.log|thumbs\.db|desktop\.ini)`)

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
		case notData.MatchString(entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir():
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
