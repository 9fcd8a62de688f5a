package export

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rolenet/kb/wordnet"
)

// TestPeers gives the WN-LMF export to the tools that users have. It needs
// ROLENET_TEST_PYTHON, a Python with wn, and ROLENET_TEST_DTD, the path of
// WN-LMF-1.1.dtd. ROLENET_TEST_WORDNETS may list other wordnets to try.
func TestPeers(t *testing.T) {
	python, dtd := os.Getenv("ROLENET_TEST_PYTHON"), os.Getenv("ROLENET_TEST_DTD")
	if python == "" || dtd == "" {
		t.Skip("set ROLENET_TEST_PYTHON and ROLENET_TEST_DTD to check the export with wn and xmllint")
	}
	for _, source := range append([]string{tiny, tinyEnglish}, filepath.SplitList(os.Getenv("ROLENET_TEST_WORDNETS"))...) {
		t.Run(filepath.Base(source), func(t *testing.T) {
			l := read(t, source)
			relations := someRelations(l)
			files, prefix := []string{source, save(t, write(t, Edition{}.LMF, l, relations))}, ""
			if l.Format == wordnet.FormatWNDB {
				files, prefix = files[1:], l.ID+"-roles-"
			}
			run(t, "xmllint", "--nonet", "--noout", "--dtdvalid", dtd, files[len(files)-1])
			got := strings.Split(strings.TrimSpace(run(t, python, append([]string{"testdata/relations.py"}, files...)...)), "\n")
			var want []string
			for _, r := range relations {
				verb, noun := prefix+l.Synsets[r.Verb].ID, prefix+l.Synsets[r.Noun].ID
				if r.Role == "topic" {
					want = append(want, verb+" involved "+noun, noun+" role "+verb)
				} else {
					want = append(want, verb+" "+r.Type()+" "+noun, noun+" "+r.Role+" "+verb)
				}
			}
			slices.Sort(got)
			slices.Sort(want)
			if !slices.Equal(got, want) {
				t.Errorf("wn returns %d relations, which are not the %d written", len(got), len(want))
			}
		})
	}
}

func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	var messages strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stderr = &messages
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, messages.String())
	}
	return string(out)
}
