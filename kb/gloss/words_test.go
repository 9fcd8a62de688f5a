package gloss

import (
	"strings"
	"testing"
)

func TestOnlyTheStartOfALongTextIsRead(t *testing.T) {
	if got := len(Tokens(strings.Repeat("tea ", 2*maxTokens))); got != maxTokens {
		t.Errorf("got %d tokens", got)
	}
}
