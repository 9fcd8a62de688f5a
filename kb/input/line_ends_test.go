package input

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestLineFeeds(t *testing.T) {
	for text, want := range map[string]string{
		"a\rb\r\rc":      "a\nb\n\nc",
		"a\rb\r\nc\nd\r": "a\nb\nc\nd\n",
		"a\nb\rc\n":      "a\nb\nc\n",
		"a\r\nb\rc\r\n":  "a\nb\nc\n",
	} {
		for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got, err := io.ReadAll(LineFeeds(r)); string(got) != want || err != nil {
				t.Errorf("%q: got %q, %v, want %q", text, got, err, want)
			}
		}
	}
}
