// Package schema holds the SQL that defines a rolenet file.
//
// The folder named N takes a file from format version N-1 to N. Tables, whose
// names start with an underscore, are private; the views are the interface.
package schema

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
)

// ApplicationID marks a SQLite file as rolenet's. It spells "RNET".
const ApplicationID = 0x524E4554

// Version is the format version that this program writes.
const Version = 2

//go:embed */*.sql
var migrations embed.FS

// Statistics holds the statements that give the query planner what it lacks of
// its statistics. Dropping an index drops those of that index.
//
//go:embed statistics.sql
var Statistics string

// Upgrade returns the statements that take a file from one format version,
// 0 if it is empty, to a later one.
func Upgrade(from, to int) (string, error) {
	var script strings.Builder
	for version := from + 1; version <= to; version++ {
		names, err := fs.Glob(migrations, fmt.Sprintf("%d/*.sql", version))
		if err != nil {
			return "", err
		}
		for _, name := range names {
			text, err := migrations.ReadFile(name)
			if err != nil {
				return "", err
			}
			script.Write(text)
		}
	}
	script.WriteString(Statistics)
	fmt.Fprintf(&script, "PRAGMA application_id = %d;\nPRAGMA user_version = %d;\n", ApplicationID, to)
	return script.String(), nil
}
