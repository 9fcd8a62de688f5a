package corpus

import (
	"strings"
	"testing"
)

// Items that are put into a passage and taken out again leave all but MISC as it was.
func FuzzPassage(f *testing.F) {
	const sentence = "# sent_id = 1\n1\teat\teat\tVERB\t_\t_\t0\troot\t_\tRole=old|A=b\n2\tpie\tpie\tNOUN\t_\t_\t1\tobj\t_\t_\n\n"
	f.Add(sentence)
	f.Add("# global.columns = MISC ID FORM UPOS HEAD DEPREL\n_\t1\teat\tVERB\t0\troot\n_\t2\tpie\tNOUN\t1\tobj\n")
	f.Fuzz(func(t *testing.T, text string) {
		keys, items := []string{"Role"}, map[int32][]string{}
		options := UseOptions{Skipped: func(error) {}, Text: func(p Passage) error {
			marked, err := p.Append(nil, keys, items)
			if err != nil {
				return err
			}
			plain, _ := p.Append(nil, keys, nil)
			again, _ := Passage{p.file, p.line, string(marked), p.layout}.Append(nil, keys, nil)
			for _, mark := range []string{"\t", "\n"} {
				if strings.Count(string(marked), mark) != strings.Count(p.text, mark) {
					t.Errorf("%q becomes %q", p.text, marked)
				}
			}
			bare := strings.NewReplacer("_", "", "|", "") // an empty item goes
			if bare.Replace(string(again)) != bare.Replace(string(plain)) {
				t.Errorf("got %q, want %q", again, plain)
			}
			return nil
		}}
		_ = ReadUses(t.Context(), write(t, "a", text), options, func(u Use) error { // a fault is a fair answer
			for _, token := range u.Tokens {
				items[token.Line] = []string{"Role=new"}
			}
			return nil
		})
	})
}
