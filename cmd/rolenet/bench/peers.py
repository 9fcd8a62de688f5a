"""Print the seconds that a Python library takes: peers.py wn|nmf|conllu FILE"""

import sqlite3
import sys
import tempfile
import time
import warnings
from collections.abc import Callable


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def add_wordnet(path: str) -> float:
    import wn

    with tempfile.TemporaryDirectory() as folder:
        wn.config.data_directory = folder
        return seconds(lambda: wn.add(path, progress_handler=None))


def parse_conllu(path: str) -> float:
    import conllu

    with open(path, encoding="utf-8") as file:
        return seconds(lambda: sum(map(len, conllu.parse_incr(file))))


def nmf_iteration(path: str) -> float:
    """One iteration on a rolenet file's objects, in float32 as rolenet's are."""
    import numpy as np
    from scipy.sparse import csr_matrix
    from sklearn.decomposition import NMF

    query = "SELECT verb_word_no, noun_word_no, count FROM argument_counts WHERE slot = 'obj'"
    rows = np.fromiter(sqlite3.connect(path).execute(query), dtype="i4,i4,f4")
    verbs, nouns = (np.unique(rows[column], return_inverse=True)[1] for column in ("f0", "f1"))
    counts = csr_matrix((rows["f2"], (verbs, nouns)))
    warnings.simplefilter("ignore")  # it is not meant to converge

    def fit(iterations: int) -> float:
        model = NMF(35, solver="mu", beta_loss="kullback-leibler", init="random", random_state=1, tol=0, max_iter=iterations)
        return seconds(lambda: model.fit(counts))

    fit(1)  # the first pays for lazy imports
    return (fit(12) - fit(2)) / 10


if __name__ == "__main__":
    job = {"wn": add_wordnet, "nmf": nmf_iteration, "conllu": parse_conllu}[sys.argv[1]]
    print(f"{job(sys.argv[2]):.9f}")
