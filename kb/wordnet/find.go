package wordnet

import (
	"os"
	"path/filepath"

	"rolenet/kb/fault"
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
			return "", fault.NoWordnet.Errorf("%s is %s, which holds no wordnet (no data.noun), so correct or unset it, or get one", variable, place)
		}
		return place, nil
	}
	for _, place := range usualPlaces() {
		if installed(place) {
			return place, nil
		}
	}
	return "", fault.NoWordnet.Errorf("found no wordnet")
}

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
