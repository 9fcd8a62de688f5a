// Package sql holds the ready-made queries.
//
// A query's file opens with a comment line that says what it gives. Later
// lines of the form "-- ?1 NAME" name its parameters.
package sql

import (
	"embed"
	"regexp"
	"strings"
)

//go:embed *.sql
var files embed.FS

// A Query is a ready-made query.
type Query struct {
	Name, Summary, SQL string
	Parameters         []string
}

// All returns the queries, by name.
func All() []Query {
	entries, _ := files.ReadDir(".") // an embedded folder is always there
	queries := make([]Query, len(entries))
	for i, entry := range entries {
		queries[i], _ = Find(strings.TrimSuffix(entry.Name(), ".sql"))
	}
	return queries
}

// Find returns the query with a name.
func Find(name string) (Query, bool) {
	text, err := files.ReadFile(name + ".sql")
	if err != nil {
		return Query{}, false
	}
	q := Query{Name: name, SQL: string(text)}
	q.Summary, _, _ = strings.Cut(strings.TrimPrefix(q.SQL, "-- "), "\n")
	for _, match := range regexp.MustCompile(`(?m)^-- \?\d (\w+)`).FindAllStringSubmatch(q.SQL, -1) {
		q.Parameters = append(q.Parameters, match[1])
	}
	return q, true
}
