package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	queries "rolenet/sql"
)

// completionScripts ask rolenet for the next word, and offer files if it has
// none. They do not use urfave/cli's completion, which runs the command itself
// if the line has a "--".
var completionScripts = map[string]string{
	"bash": `_rolenet() {
    COMPREPLY=($(rolenet completion --words -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _rolenet rolenet
`,
	"zsh": `#compdef rolenet
_rolenet() {
    local -a choices=($(rolenet completion --words -- "${(@)words[2,CURRENT]}" 2>/dev/null))
    compadd -a choices || _files
}
if [[ $funcstack[1] == _rolenet ]]; then _rolenet; else compdef _rolenet rolenet; fi
`,
	"fish": `function __rolenet_choices
    set -l current (commandline -ct)
    rolenet completion --words -- (commandline -opc)[2..] "$current" 2>/dev/null | string match -r '.+'
end
complete -c rolenet -f -n '__rolenet_choices >/dev/null' -a '(__rolenet_choices)'
`,
}

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a script that makes the Tab key complete rolenet's commands",
		ArgsUsage: "bash|zsh|fish",
		Description: examples("Put the line for your shell in its start-up file; in zsh, after compinit.",
			`eval "$(rolenet completion bash)"`,
			`eval "$(rolenet completion zsh)"`,
			"rolenet completion fish | source"),
		Flags:  []cli.Flag{&cli.BoolFlag{Name: "words", Hidden: true}},
		Before: arguments(1, -1),
		Action: func(c *cli.Context) error {
			text, ok := completionScripts[c.Args().First()]
			if c.Bool("words") {
				text = strings.Join(completions(c.App, c.Args().Slice()), "\n") + "\n"
			} else if !ok || c.NArg() > 1 {
				return usageError(c, "name one of %s", strings.Join(slices.Sorted(maps.Keys(completionScripts)), ", "))
			}
			_, err := fmt.Fprint(c.App.Writer, text)
			return err
		},
	}
}

// completions returns what the last of the words that follow "rolenet" can become.
func completions(app *cli.App, words []string) []string {
	before, partial := words[:len(words)-1], words[len(words)-1]
	command := &cli.Command{Subcommands: app.Commands}
	for _, word := range before {
		if sub := command.Command(word); sub != nil {
			command = sub
		}
	}
	var previous string
	if len(before) > 0 {
		previous = before[len(before)-1]
	}
	var choices []string
	switch name := strings.TrimLeft(previous, "-"); {
	case name != previous && takesValue([]*cli.Command{command}, name):
		for _, flag := range command.Flags {
			if slices.Contains(flag.Names(), name) {
				choices = alternatives(flag.String())
			}
		}
	case strings.HasPrefix(partial, "-"):
		choices = []string{"--help"}
		for _, flag := range command.VisibleFlags() {
			choices = append(choices, "--"+flag.Names()[0])
		}
	case previous == "query":
		for _, q := range queries.All() {
			choices = append(choices, q.Name)
		}
	case previous == "completion":
		choices = alternatives(command.ArgsUsage)
	default:
		for _, sub := range command.VisibleCommands() {
			choices = append(choices, sub.Name)
		}
	}
	slices.Sort(choices)
	return slices.DeleteFunc(slices.Compact(choices), func(choice string) bool { return choice == "" || !strings.HasPrefix(choice, partial) })
}

// alternatives returns the words of the first list like "tsv|csv" in a help text.
func alternatives(help string) []string {
	return strings.Split(regexp.MustCompile(`[a-z]*(\|[a-z]+)+`).FindString(help), "|")
}
