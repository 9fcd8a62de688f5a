package main

import (
	"errors"
	"strings"

	"rolenet/kb/fault"
)

// advice says how to mend each kind of failure on the command line. DETAIL stands for the failure's own.
var advice = map[fault.Kind]string{
	fault.NoFile:        "make it with `rolenet build`, or name another file with --db",
	fault.WrongFile:     "name a rolenet file with --db",
	fault.EmptyFile:     "restore a copy, or run `rolenet build --force`",
	fault.DamagedFile:   "restore a copy, or move it away and run `rolenet build`",
	fault.FileExists:    "add --force to rebuild it, which keeps all that you put in it, or name another file with --db",
	fault.WouldLose:     "drop what is named, or build into another file with --db",
	fault.NotUpgradable: "the file is as it was; save that definition, drop it with sqlite3, and try again",
	fault.NoWordnet: "install one (apt install wordnet-base, or brew install wordnet), " +
		"download it with --wordnet oewn:2024 or --wordnet omw-en:1.4, or name your own with --wordnet PATH",
	fault.NotImported:     "add it with `rolenet import wordnet`",
	fault.TooManyWordnets: "remove one with `rolenet import wordnet --remove`",
	fault.MainWordnet:     "use `rolenet build --force --wordnet` to change it",
	fault.NoHierarchy:     "add --wordnet with that wordnet's file, or --wordnet DETAIL to download one",
	fault.NotEnglish:      "give a corpus in that language with --corpus, or add an English wordnet to borrow from, such as --wordnet omw-en:2.0",
	fault.NameTaken:       "give this one a --name, the same to replace it",
	fault.NoCounts:        "use a file from `rolenet build`, or add them with `rolenet import corpus`",
	fault.NoStage:         "run `rolenet learn DETAIL` first, or `rolenet learn roles` for every stage",
	fault.FewDecisions:    "review more with `rolenet serve`",
	fault.NoExamples:      "add some with `rolenet import examples`",
	fault.NoOntology:      "add one with `rolenet import ontology`, or use --hierarchy wordnet",
	fault.NoRestrictions:  "run `rolenet import examples` and `rolenet learn restrictions`",
}

// advise returns an error's message, with how to mend it.
func advise(err error) string {
	if joined, ok := err.(interface{ Unwrap() []error }); ok && strings.Contains(err.Error(), "\n") {
		if _, single := err.(*fault.Error); !single { //nolint:errorlint // what it wraps is the question
			var lines []string
			for _, each := range joined.Unwrap() {
				lines = append(lines, advise(each))
			}
			return strings.Join(lines, "\n")
		}
	}
	f, ok := errors.AsType[*fault.Error](err)
	switch {
	case !ok:
		return err.Error()
	case f.Kind == fault.BadSetting:
		return "--" + f.Error()
	}
	return err.Error() + ": " + strings.ReplaceAll(advice[f.Kind], "DETAIL", f.Detail)
}
