"""Check that Python's wn reads from rolenet's WN-LMF exports what the view `relations` holds.

It builds with ./rolenet, and loads a complete lexicon, an extension, and an
extension carried over the ILI. With no options it uses the tiny test data.
"""

import argparse
import gzip
import re
import sqlite3
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import wn

DATA = Path(__file__).resolve().parent
ROLENET = DATA.parent / "rolenet"
ROLES = ("patient", "agent", "instrument", "location")

Relation = tuple[str, str, str]  # verb, relation, noun


def run(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True)
    require(done.returncode == 0, done.stderr)


def require(holds: bool, complaint: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {complaint}")


def rows(db: Path, query: str) -> set[tuple[str, ...]]:
    with closing(sqlite3.connect(db)) as connection:
        return set(connection.execute(query))


def load(db: Path, dtd: str | None, base: list[str], *flags: str) -> set[Relation]:
    """Export db, and return the relations that wn finds in the export and not in its base."""
    with tempfile.TemporaryDirectory() as folder:
        export = Path(folder, "export.xml")
        run(ROLENET, "export", "--db", db, "--format", "lmf", "-o", export, *flags)
        if dtd:
            run("xmllint", "--nonet", "--noout", "--dtdvalid", dtd, export)
        wn.config.data_directory = folder
        for path in base:
            wn.add(relabelled(Path(path), Path(folder, "base.xml")), progress_handler=None)
        own = relations() if base else set()
        wn.add(export, progress_handler=None)
        return relations() - own


def relabelled(source: Path, copy: Path) -> Path:
    """Copy a WN-LMF file as version 1.1, since wn 0.9 refuses later ones."""
    text = gzip.decompress(source.read_bytes()) if source.suffix == ".gz" else source.read_bytes()
    text = re.sub(rb"https?(://\S*)-1\.[234]\.dtd", rb"http\1-1.1.dtd", text, count=1)
    copy.write_bytes(text.replace(b"<Requires ref=", b"<Requires id="))
    return copy


def relations() -> set[Relation]:
    wordnet = wn.Wordnet(" ".join(lexicon.specifier() for lexicon in wn.lexicons()), expand="")
    forward = {
        (verb.id, name, noun.id)
        for verb in wordnet.synsets(pos="v")
        for name, nouns in verb.relations(*(f"involved_{role}" for role in ROLES)).items()
        for noun in nouns
    }
    backward = {
        (verb.id, f"involved_{name}", noun.id)
        for noun in wordnet.synsets(pos="n")
        for name, verbs in noun.relations(*ROLES).items()
        for verb in verbs
    }
    require(forward == backward, f"{len(forward ^ backward)} relations lack their inverse")
    return forward


def check_same(name: str, got: set[Relation], db: Path, prefix: str) -> None:
    view = rows(db, "SELECT verb_id, relation, noun_id FROM relations")
    want = {(prefix + verb, relation, prefix + noun) for verb, relation, noun in view}
    require(bool(want) and got == want, f"{name}: wn has {len(got)} relations, the view {len(want)}, both {len(got & want)}")
    print(f"{name}: wn returns the view's {len(want)} relations")


def check_carried(lexicon: str, got: set[Relation], db: Path) -> None:
    """Each relation is the view's or above it, and each that the lexicon can state is there or covered."""
    ili = dict(rows(db, "SELECT id, ili FROM synsets"))
    known = {i for owner, i in rows(db, "SELECT lexicon, ili FROM synsets WHERE lemma IS NOT NULL") if owner == lexicon}
    above: dict[Relation, set[Relation]] = defaultdict(set)
    for verb, relation, noun, ancestor in rows(db, """
        WITH RECURSIVE above (verb, relation, noun, synset_no) AS (
            SELECT verb_ili, relation, noun_ili, noun_no FROM relations
            UNION SELECT verb, relation, noun, hypernym_no FROM above JOIN hypernyms USING (synset_no)
        )
        SELECT verb, relation, noun, ili FROM above JOIN synsets USING (synset_no)"""):
        above[verb, relation, noun].add((verb, relation, ancestor))
    carried = {(ili[verb], relation, ili[noun]) for verb, relation, noun in got}
    invented = carried.difference(*above.values())
    lost = [r for r, covers in above.items() if r[0] and r[2] and {r[0], r[2]} <= known and not covers & carried]
    require(bool(got) and not invented and not lost, f"{lexicon}: of {len(got)} relations, {len(invented)} invented and {len(lost)} lost")
    exact = len(carried & above.keys())
    print(f"--lexicon {lexicon}: wn returns {exact} of the view's relations, and {len(carried) - exact} by an ancestor")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wndb", default=str(DATA / "wordnets/tiny"), help="a folder of WordNet database files")
    parser.add_argument("--lmf", default=str(DATA / "wordnets/tiny-en.xml"), help="an English WN-LMF file, plain or gzipped")
    parser.add_argument("--other", default=str(DATA / "wordnets/tiny-fr.xml"), help="a WN-LMF file in another language")
    parser.add_argument("--corpus", default=str(DATA / "corpora/tiny.tsv"), help='counts, CoNLL-U or "starter"')
    parser.add_argument("--dtd", help="WN-LMF-1.1.dtd, to validate each export with xmllint")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        db = Path(folder, "wndb.db")
        run(ROLENET, "build", "--db", db, "--wordnet", args.wndb, "--corpus", args.corpus)
        [(lexicon,)] = rows(db, "SELECT lexicon FROM lexicons")
        check_same("complete lexicon", load(db, args.dtd, []), db, f"{lexicon}-roles-")

        db = Path(folder, "lmf.db")
        run(ROLENET, "build", "--db", db, "--wordnet", args.lmf, "--wordnet", args.other, "--corpus", args.corpus)
        check_same("extension", load(db, args.dtd, [args.lmf]), db, "")
        [(other,)] = rows(db, "SELECT lexicon FROM lexicons WHERE NOT main")
        check_carried(other, load(db, args.dtd, [args.other], "--lexicon", other), db)


if __name__ == "__main__":
    main()
