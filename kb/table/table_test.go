package table

import (
	"encoding/csv"
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"rolenet/kb/input"
)

var columns = []Column{{Name: "verb"}, {Name: "slot", Optional: true}, {Name: "noun"}, {Name: "count", Aliases: []string{"freq"}, Filled: true}}

func readAll(r io.Reader) (rows [][]string, err error) {
	t, err := NewReader(r, "t", columns...)
	for err == nil {
		var row []string
		if row, err = t.Read(); err == nil {
			rows = append(rows, slices.Clone(row))
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return rows, err
}

func TestSpellingsOfOneTable(t *testing.T) {
	want := [][]string{{"eat", "obj", "pie", "2"}, {"count", "subj", "cat", "1"}}
	for name, text := range map[string]string{
		"tabs":      "verb\tslot\tnoun\tcount\neat\tobj\tpie\t2\ncount\tsubj\tcat\t1",
		"no header": "# made by hand\neat\tobj\tpie\t2\ncount\tsubj\tcat\t1\n",
		"spaces":    "eat  obj pie 2\ncount subj cat 1\n",
		"CR":        "verb,slot,noun,count\reat,obj,pie,2\rcount,subj,cat,1\r",
		"Excel":     "sep=;\r\nMy counts;;;\r\n;;;\r\nFreq;Noun;x;VERB;Slot;\r\n2;pie;\"a;\r\nb\";eat;obj;\r\n;;;\r\n1;cat;;count;subj\r\n",
		"padding":   "\"verb\", \"slot\" , noun, count\n eat , \"obj\" ,pie,\"2\" \n---,---\ncount,subj,cat,1\n",
		"joined":    "verb,slot,noun,count\neat,obj,pie,2\n\ufeffverb,slot,noun,count\ncount,subj,cat,1\n",
	} {
		for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got, err := readAll(r); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %q, %v", name, got, err)
			}
		}
	}
}

func TestBareQuotesAreText(t *testing.T) {
	got, err := readAll(strings.NewReader("say\t\"\t1\nsay\t\"hi\t2\n\"\t\"\t3\nsay\t5\"\t4\n"))
	want := [][]string{{"say", "", `"`, "1"}, {"say", "", `"hi`, "2"}, {`"`, "", `"`, "3"}, {"say", "", `5"`, "4"}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"verb,noun,total\na,b,1\n":             "t:1: the header has no column called count",
		"verb,noun,noun,count\n":               `t:1: two columns are called "noun"`,
		"hello\n":                              "t:1: expected a table",
		"a,b,1\n\na,b,1,234\n":                 "t:3: the row has 4 fields",
		"a,b,1\na,\"b,1\nc,d,2\n":              "t:2: a quoted field is not closed",
		"a,b,1\r\na,caf\xe9,1\r\n":             "t:2: this is not UTF-8",
		"Title\nverb,noun,count,caf\xe9\n":     "t:2: this is not UTF-8",
		strings.Repeat("x", input.MaxLine+100): "t:1: the line is longer",
	} {
		if _, err := readAll(strings.NewReader(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestRowIsReadWithoutWaiting(t *testing.T) {
	r, err := NewReader(io.MultiReader(strings.NewReader("eat pie 2\n"), iotest.ErrReader(errors.New("waited"))), "t", columns...)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := r.Read(); err != nil || r.Has("slot") || r.Line() != 1 ||
		!slices.Equal(r.Header(), []string{"verb", "noun", "count"}) || !slices.Equal(r.Record(), []string{"eat", "pie", "2"}) {
		t.Errorf("got %q under %q, %v", r.Record(), r.Header(), err)
	}
}

func TestNumber(t *testing.T) {
	r := &Reader{splitter: splitter{separator: ';'}}
	for field, want := range map[string]float64{"7": 7, "2,5": 2.5, "0,125": .125, "0.125": .125, "1e3": 1000,
		"1,234,567": 1234567, "1.234,5": 1234.5, "1,234.5": 1234.5, "1 234": 1234, "1,2340": 1.234} {
		if got, err := r.Number(field); err != nil || got != want {
			t.Errorf("%s: got %v, %v", field, got, err)
		}
	}
	for _, field := range []string{"1,234", "1.234", "", "NaN", "inf", "1e999", "n/a", "1,2,3"} {
		if got, err := r.Number(field); err == nil {
			t.Errorf("%q: got %v", field, got)
		}
	}
}

func TestDecimalCommaCastsDoubtOnPoints(t *testing.T) {
	r := &Reader{splitter: splitter{separator: '\t'}}
	if got, err := r.Number("1.234"); err != nil || got != 1.234 {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := r.Number("2,5"); err == nil || !strings.Contains(err.Error(), `"1.234" is ambiguous`) {
		t.Errorf("got %v", err)
	}
}

func TestHeaderSortedAmongRows(t *testing.T) {
	got, err := readAll(strings.NewReader("eat,pie,1\nverb,noun,count\nwash,fig,2\n"))
	if want := [][]string{{"eat", "", "pie", "1"}, {"wash", "", "fig", "2"}}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTitleWithNoHeader(t *testing.T) {
	got, err := readAll(strings.NewReader("Object counts 2024\n\neat,pie,1,\neat,fig,2,\n"))
	if want := [][]string{{"eat", "", "pie", "1"}, {"eat", "", "fig", "2"}}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestReadsWhatCSVWrites(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		field := rapid.StringMatching(`[a"é]([a,;\t" ]{0,4}[a"é])?`)
		want := rapid.SliceOfN(rapid.SliceOfN(field, 4, 4), 1, 5).Draw(t, "rows")
		var text strings.Builder
		w := csv.NewWriter(&text)
		w.Comma, w.UseCRLF = rapid.SampledFrom([]rune("\t,;")).Draw(t, "separator"), rapid.Bool().Draw(t, "crlf")
		if err := w.WriteAll(append([][]string{{"verb", "slot", "noun", "count"}}, want...)); err != nil {
			t.Fatal(err)
		}
		if got, err := readAll(strings.NewReader(text.String())); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q: got %q, %v", text.String(), got, err)
		}
	})
}

func FuzzReader(f *testing.F) {
	f.Add("sep=;\nTitle\nverb;noun;count\r\n\"a\nb\";c;1,5\n")
	f.Add("a\t\"b\t1\n")
	f.Fuzz(func(t *testing.T, text string) {
		rows, err := readAll(strings.NewReader(text))
		if fault := new(input.Error); err != nil && (!errors.As(err, &fault) || fault.Line < 1) {
			t.Errorf("no line in %v", err)
		}
		if lines := strings.Count(text, "\n") + strings.Count(text, "\r") + 1; len(rows) > lines {
			t.Errorf("%d rows from %d lines", len(rows), lines)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	const rows = 100_000
	text := strings.Repeat("abandon\tobj\tadventure\t3\n", rows)
	for b.Loop() {
		r, err := NewReader(strings.NewReader(text), "t", columns...)
		for err == nil {
			_, err = r.Read()
		}
	}
	b.ReportMetric(float64(b.N*rows)/b.Elapsed().Seconds(), "rows/s")
}
