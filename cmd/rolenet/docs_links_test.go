package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func (p manualPage) hasAnchor(anchor string) bool {
	punctuation := regexp.MustCompile(`[^\pL\pN_ -]`)
	return slices.ContainsFunc(heading.FindAllStringSubmatch(p.prose(), -1), func(title []string) bool {
		return anchor == strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-")
	})
}

func TestDocsLinks(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	for _, page := range manual(t) {
		for _, parts := range link.FindAllStringSubmatch(page.prose(), -1) {
			target := page.name
			if parts[1] != "" {
				target = filepath.Join(filepath.Dir(page.name), parts[1])
			}
			if _, err := os.Stat(checkout + target); err != nil || parts[2] != "" && !readPage(t, target).hasAnchor(parts[2]) {
				t.Errorf("%s has a broken link: %s", page.name, parts[0])
			}
		}
	}
}
