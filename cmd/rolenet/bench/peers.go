//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// peer runs a job of peers.py, and takes as its time what that reports: the
// work alone, without starting Python and importing libraries.
func peer(args ...string) cost {
	var out strings.Builder
	c := execute(context.Background(), &out, *python, append([]string{"cmd/rolenet/bench/peers.py"}, args...)...)
	c.wall = must(time.ParseDuration(strings.TrimSpace(out.String()) + "s"))
	return c
}

func compare(job, name string, ours, theirs cost) {
	header("job", "rolenet", name, "ratio", "rolenet's memory", "peer's memory")
	row(job, ours.time(), theirs.time(), fmt.Sprintf("%.1f×", theirs.wall.Seconds()/ours.wall.Seconds()),
		megabytes(ours.peak), megabytes(theirs.peak))
}

func againstWn() {
	if *lmf == "" {
		fmt.Println("Not run: it needs -lmf.")
		return
	}
	compare("import WN-LMF", "wn.add", rolenet(fresh("scratch.db"), "import", "wordnet", *lmf), peer("wn", *lmf))
}

func againstConllu() {
	if *conllu == "" {
		fmt.Println("Not run: it needs -conllu.")
		return
	}
	rolenet(fresh("scratch.db"), "import", "wordnet", wordnetPath())
	compare("read CoNLL-U (rolenet also loads the wordnet, counts and stores)", "conllu",
		rolenet(file("scratch.db"), "import", "corpus", *conllu), peer("conllu", *conllu))
}

// againstNMF takes the difference between a long run and a short one, which
// leaves out loading and storing.
func againstNMF() {
	const few, many = 10, 510
	db := fresh("scratch.db")
	rolenet(db, "import", "wordnet", wordnetPath())
	rolenet(db, "import", "corpus", corpusPath())
	train := func(iterations int) cost {
		return rolenet(db, "learn", "classes", "--roles", "patient", "--classes", "35", "--iterations", strconv.Itoa(iterations))
	}
	short, ours := train(few), train(many)
	ours.wall = (ours.wall - short.wall) * 100 / (many - few)
	for _, name := range []string{"OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"} { // OpenBLAS is fastest left to itself
		check(os.Unsetenv(name))
	}
	theirs := peer("nmf", db)
	theirs.wall *= 100
	compare("100 iterations on the objects, 35 classes", "scikit-learn KL-NMF", ours, theirs)
}
