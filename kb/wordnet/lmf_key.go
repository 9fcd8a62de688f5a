package wordnet

import (
	"bytes"
	"regexp"
	"strings"
)

var (
	// escapedKey matches what follows the word in a satellite's id, oewn-tepid__5.00.00.warm.01
	escapedKey = regexp.MustCompile(`^[1-5]\.\d\d\.\d\d+\..+\.\d\d+$`)
	// keyEscapes undoes what the releases of Open English WordNet write for punctuation.
	keyEscapes = strings.NewReplacer(
		"-sp-", "_", "-ap-", "'", "-apos-", "'", "-sl-", "/", "-sol-", "/", "-ex-", "!", "-excl-", "!",
		"-cm-", ",", "-comma-", ",", "-cn-", ":", "-cl-", ":", "-colon-", ":", "-pl-", "+", "-plus-", "+",
		"-lb-", "(", "-lpar-", "(", "-rb-", ")", "-rpar-", ")", "-amp-", "&", "-ast-", "*", "-num-", "#",
		"-dollar-", "$", "-percnt-", "%", "-period-", ".", "-quest-", "?", "-commat-", "@", "-equals-", "=",
		"-quot-", `"`, "-semi-", ";", "-lowbar-", "_", "--", "-")
)

// senseKey takes the key's word from the lemma and not from the id, where the
// escapes are ambiguous and have changed between releases.
func senseKey(e *element, lemma string) string {
	key := e.get("dc:identifier")
	if _, ours := markedNumber(e.get("note"), senseMark); bytes.IndexByte(key, '%') > 0 || ours && len(key) > 0 {
		return string(key)
	}
	return keyInID(e.get("id"), lemma)
}

// keyInID returns the sense key that is escaped in an id, or else the id.
func keyInID(id []byte, lemma string) string {
	at := bytes.LastIndex(id, []byte("__"))
	if at < 0 {
		return string(id)
	}
	tail := id[at+len("__"):]
	if len(tail) == len("2.34.00..") && keyTypes[tail[0]] != "" && bytes.Count(tail, []byte(".")) == 4 {
		return strings.ToLower(lemma) + "%" + string(bytes.ReplaceAll(tail, []byte("."), []byte(":")))
	}
	if !escapedKey.Match(tail) {
		return string(id)
	}
	f := strings.SplitN(string(tail), ".", 4)
	dot := strings.LastIndexByte(f[3], '.')
	return strings.ToLower(lemma) + "%" + strings.Join([]string{f[0], f[1], f[2], keyEscapes.Replace(f[3][:dot]), f[3][dot+1:]}, ":")
}
