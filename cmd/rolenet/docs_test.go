package main

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urfave/cli/v2"
)

const checkout = "../../"

var (
	codeBlock = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	heading   = regexp.MustCompile(`(?m)^#+ (.*)`)
)

// A manualPage is a Markdown file, named from the top of the checkout.
type manualPage struct{ name, text string }

func readPage(t *testing.T, name string) manualPage {
	text, err := os.ReadFile(checkout + name)
	if err != nil {
		t.Fatal(err)
	}
	return manualPage{name, strings.ReplaceAll(string(text), "\r\n", "\n")}
}

func manual(t *testing.T) (pages []manualPage) {
	for _, pattern := range []string{"*.md", "docs/*.md"} {
		paths, err := filepath.Glob(checkout + pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range paths {
			pages = append(pages, readPage(t, strings.TrimPrefix(filepath.ToSlash(path), checkout)))
		}
	}
	return pages
}

func (p manualPage) prose() string { return codeBlock.ReplaceAllString(p.text, "") }

// section returns the text under the heading that has a name as code, or "".
func (p manualPage) section(name string) string {
	bodies := heading.Split(p.prose(), -1)
	for i, title := range heading.FindAllString(p.prose(), -1) {
		if strings.Contains(title, "`"+name+"`") {
			return bodies[i+1]
		}
	}
	return ""
}

func TestDocsCoverCommands(t *testing.T) {
	page := readPage(t, "docs/commands.md")
	var check func(prefix string, commands []*cli.Command)
	check = func(prefix string, commands []*cli.Command) {
		for _, command := range commands {
			name := prefix + command.Name
			check(name+" ", command.Subcommands)
			section := page.section(name)
			if section == "" && len(command.Subcommands) == 0 {
				t.Errorf("%s has no heading for `%s`", page.name, name)
			}
			for _, flag := range command.VisibleFlags() {
				if !regexp.MustCompile("`--" + flag.Names()[0] + "[ `]").MatchString(section) {
					t.Errorf("%s lacks --%s under `%s`", page.name, flag.Names()[0], name)
				}
			}
		}
	}
	check("", newApp().Commands)
}

func TestDocsCoverViews(t *testing.T) {
	f, page := built(t), readPage(t, "docs/schema.md")
	for _, view := range f.views() {
		section := page.section(view)
		for _, column := range f.rows(`SELECT name FROM pragma_table_info(?)`, view) {
			if !strings.Contains(section, "`"+column+"`") {
				t.Errorf("%s lacks the column %s under `%s`", page.name, column, view)
			}
		}
	}
}

// commandLines returns the arguments of each call of rolenet in a block of shell.
func commandLines(block []string) (lines [][]string) {
	if block[1] != "sh" && block[1] != "console" {
		return nil
	}
	prompt := map[string]string{"sh": `^`, "console": `^\$ `}[block[1]]
	call := regexp.MustCompile(`(?m)` + prompt + `(?:.*\| *)?(?:\./)?rolenet ((?:'[^']*'|"[^"]*"|[^'"|<>#&;\n])*)`)
	word := regexp.MustCompile(`'([^']*)'|"([^"]*)"|(\S+)`)
	for _, line := range call.FindAllStringSubmatch(strings.ReplaceAll(block[2], "\\\n", " "), -1) {
		var args []string
		for _, parts := range word.FindAllStringSubmatch(line[1], -1) {
			args = append(args, strings.Join(parts[1:], ""))
		}
		lines = append(lines, args)
	}
	return lines
}

func TestDocsUseRealCommandsAndFlags(t *testing.T) {
	for _, page := range manual(t) {
		for _, block := range codeBlock.FindAllStringSubmatch(page.text, -1) {
			for _, args := range commandLines(block) {
				app := newApp()
				disarm(app.Commands)
				if err := run(t.Context(), app, append([]string{"rolenet"}, args...), io.Discard, io.Discard); err != nil {
					t.Errorf("%s: rolenet %s: %v", page.name, strings.Join(args, " "), err)
				}
			}
		}
	}
}

// disarm leaves commands with only the checks of their flags and arguments.
func disarm(commands []*cli.Command) {
	for _, command := range commands {
		command.Action = func(*cli.Context) error { return nil }
		disarm(command.Subcommands)
	}
}

// needsMore matches the commands that need the reader's own input, or never end.
var needsMore = regexp.MustCompile(`^(import|score|disambiguate|eval|serve|review apply|learn restrictions)|--(wordnet|corpus|lexicon|db)|--format lexicon`)

// A page's examples run in order, on one file built from the tiny input.
func TestDocsExamplesRun(t *testing.T) {
	for _, page := range manual(t) {
		if page.name != "README.md" && page.name != "docs/schema.md" {
			continue
		}
		t.Run(page.name, func(t *testing.T) {
			f, ran := built(t), 0
			for _, block := range codeBlock.FindAllStringSubmatch(page.text, -1) {
				if block[1] == "sql" {
					if ran++; len(f.rows(block[2])) == 0 && regexp.MustCompile(`^(SELECT|WITH)`).MatchString(block[2]) {
						t.Errorf("no rows from\n%s", block[2])
					}
				}
				for _, args := range commandLines(block) {
					if needsMore.MatchString(strings.Join(args, " ")) {
						continue
					}
					ran++
					if args[0] == "build" {
						f.rolenet(slices.Concat(args, tinyInput, []string{"--force"})...)
						continue
					}
					cmd := f.command(args...)
					cmd.Dir = filepath.Dir(f.path)
					f.output(cmd)
				}
			}
			if ran == 0 {
				t.Error("the page has no example that can run")
			}
		})
	}
}
