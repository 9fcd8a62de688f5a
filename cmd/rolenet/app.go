package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"rolenet/kb/store"
)

func newApp() *cli.App {
	return &cli.App{
		Name:    "rolenet",
		Usage:   "learn which nouns each verb sense of a wordnet takes, and in which role",
		Version: store.Version,
		Description: examples("",
			"rolenet build",
			"rolenet show drink",
			"rolenet export --format lmf -o roles.xml"),
		Commands: []*cli.Command{
			buildCommand(),
			importCommand(),
			weighCommand(),
			learnCommand(),
			showCommand(),
			sketchCommand(),
			scoreCommand(),
			annotateCommand(),
			disambiguateCommand(),
			reviewCommand(),
			serveCommand(),
			exportCommand(),
			queryCommand(),
			diffCommand(),
			missingCommand(),
			evalCommand(),
			infoCommand(),
			completionCommand(),
		},
		DisableSliceFlagSeparator: true, // paths may hold commas
		ExitErrHandler:            func(*cli.Context, error) {},
	}
}

func run(ctx context.Context, app *cli.App, args []string, stdout, stderr io.Writer) error {
	app.Writer, app.ErrWriter = stdout, stderr
	app.Action, app.OnUsageError = chooseCommand, onUsageError
	complete(app.Commands)
	ctx = store.OnUpgrade(ctx, (&reporter{out: stderr}).upgraded)
	return app.RunContext(ctx, flagsFirst(app, args))
}

// complete gives the commands what all have in common.
func complete(commands []*cli.Command) {
	for _, command := range commands {
		command.OnUsageError, command.HideHelpCommand = onUsageError, true
		if len(command.Subcommands) > 0 {
			command.Action = chooseCommand
			complete(command.Subcommands)
			continue
		}
		command.Flags = append(command.Flags, &cli.StringFlag{
			Name: "db", Value: "rolenet.db", Usage: "the rolenet `FILE`", TakesFile: true,
		})
	}
}

// chooseCommand is the action of a command that only groups others.
func chooseCommand(c *cli.Context) error {
	if !c.Args().Present() && c.Command.Name == c.App.Name {
		return cli.ShowAppHelp(c)
	}
	var names []string
	for _, command := range c.Command.VisibleCommands() {
		names = append(names, command.Name)
	}
	if !c.Args().Present() {
		return usageError(c, "name one of %s", strings.Join(names, ", "))
	}
	return usageError(c, "%q is not one of %s", c.Args().First(), strings.Join(names, ", "))
}

func onUsageError(c *cli.Context, err error, _ bool) error { return usageError(c, "%v", err) }

func usageError(c *cli.Context, format string, args ...any) error {
	return fmt.Errorf("%s: see `%s --help`", fmt.Sprintf(format, args...), c.Command.HelpName)
}

// arguments checks that a command has from least to most arguments; most is
// negative if there is no limit.
func arguments(least, most int) cli.BeforeFunc {
	return func(c *cli.Context) error {
		switch {
		case c.NArg() < least:
			return usageError(c, "%s needs %s", c.Command.Name, strings.TrimSpace(c.Command.ArgsUsage))
		case most >= 0 && c.NArg() > most:
			return usageError(c, "%q is one argument too many", c.Args().Get(most))
		}
		return nil
	}
}

// examples returns a command's description.
func examples(text string, lines ...string) string {
	return strings.TrimSpace(text + "\n\nExamples:\n  " + strings.Join(lines, "\n  "))
}

// flagsFirst moves every flag between the command's name and its arguments,
// which is the only place where urfave/cli reads them.
func flagsFirst(app *cli.App, args []string) []string {
	path, command := slices.Clone(args[:1]), &cli.Command{Subcommands: app.Commands}
	var flags, rest []string
	for i := 1; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			rest, i = append(rest, args[i+1:]...), len(args)
		case len(arg) > 1 && arg[0] == '-' && !strings.ContainsAny(strings.SplitN(arg, "=", 2)[0], " \n"):
			flags = append(flags, arg)
			commands := app.Commands
			if len(command.Subcommands) == 0 {
				commands = []*cli.Command{command} // one name may be a switch here, and take a value elsewhere
			}
			if takesValue(commands, strings.TrimLeft(arg, "-")) {
				if i++; i == len(args) {
					return slices.Concat(path, flags) // and the parser says what is missing
				}
				flags = append(flags, args[i])
			}
		case len(rest) == 0 && command.Command(arg) != nil:
			path, command = append(path, arg), command.Command(arg)
		default:
			rest = append(rest, arg)
		}
	}
	if len(command.Subcommands) > 0 && len(rest) > 0 {
		return slices.Concat(path, rest) // the unknown command is the fault to report
	}
	return slices.Concat(path, flags, []string{"--"}, rest)
}

// takesValue reports whether any command has a flag of this name that is
// followed by a value.
func takesValue(commands []*cli.Command, name string) bool {
	return slices.ContainsFunc(commands, func(command *cli.Command) bool {
		return takesValue(command.Subcommands, name) || slices.ContainsFunc(command.Flags, func(flag cli.Flag) bool {
			_, isBool := flag.(*cli.BoolFlag)
			return !isBool && slices.Contains(flag.Names(), name)
		})
	})
}
