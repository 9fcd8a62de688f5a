package input

import (
	"os"
	"path/filepath"
)

// Real returns the absolute path at which the system finds a file, or would make
// it. Links to folders are followed first, as ".." after one does not lead back.
func Real(path string) string {
	folder, name := filepath.Split(path)
	if name == ".." {
		folder, name = path, ""
	}
	if !filepath.IsAbs(folder) && filepath.VolumeName(folder) == "" && !os.IsPathSeparator((folder + ".")[0]) {
		if working, err := os.Getwd(); err == nil {
			folder = working + string(filepath.Separator) + folder
		}
	}
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		folder = resolved
	}
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	return filepath.Join(folder, name)
}
