package wordnet

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Find returns the path of the WordNet database files that are installed on
// this computer. A variable that is set must be right: Find never passes over
// it to some other wordnet.
func Find() (string, error) {
	for _, variable := range []string{"WNSEARCHDIR", "WNHOME"} {
		place := os.Getenv(variable)
		if place == "" {
			continue
		}
		if !installed(place) {
			return "", fmt.Errorf("%s is %s, which holds no wordnet (no data.noun); correct or unset it, or %s", variable, place, howToGet)
		}
		return place, nil
	}
	for _, place := range usualPlaces() {
		if installed(place) {
			return place, nil
		}
	}
	return "", errors.New("found no wordnet; " + howToGet)
}

const howToGet = "get one: install it (apt install wordnet-base, or brew install wordnet), " +
	"download it with --wordnet oewn:2024 or --wordnet omw-en:1.4, or name your own with --wordnet PATH"

func installed(place string) bool {
	if filepath.Ext(place) == ".zip" {
		_, err := os.Stat(place)
		return err == nil
	}
	_, ok := locate(os.DirFS(place), inFolder)
	return ok
}

func usualPlaces() []string {
	places := []string{
		"/usr/share/wordnet",
		"/usr/share/wordnet-3.0",
		"/usr/local/share/wordnet",
		"/usr/local/WordNet-3.0",
		"/usr/local/WordNet-3.1",
		"/opt/homebrew/opt/wordnet",
		"/usr/local/opt/wordnet",
	}
	nltk := filepath.SplitList(os.Getenv("NLTK_DATA"))
	for _, variable := range []string{"HOME", "USERPROFILE", "APPDATA"} {
		if home := os.Getenv(variable); home != "" {
			nltk = append(nltk, filepath.Join(home, "nltk_data"))
		}
	}
	nltk = append(nltk, "/usr/share/nltk_data", "/usr/local/share/nltk_data", "/usr/lib/nltk_data", "/usr/local/lib/nltk_data")
	for _, data := range nltk {
		corpus := filepath.Join(data, "corpora", "wordnet")
		places = append(places, corpus, corpus+".zip")
	}
	return places
}
