"""Parse plain text with spaCy, and write CoNLL-U for rolenet.

    python parse.py texts/*.txt | gzip > corpus.conllu.gz

Empty lines separate paragraphs. With no files, it reads standard input.
"""

import argparse
import fileinput
import itertools
import sys
import textwrap
from collections.abc import Iterable, Iterator

import spacy
from spacy.tokens import Span

# The parser's memory grows with the text that it holds at once.
MAX_CHARACTERS = 10_000


def paragraphs(lines: Iterable[str]) -> Iterator[str]:
    """Yield each paragraph, in pieces if it is long, with single spaces between words."""
    for empty, group in itertools.groupby(lines, key=str.isspace):
        if not empty:
            words = " ".join(word for line in group for word in line.split())
            yield from textwrap.wrap(words, MAX_CHARACTERS, break_on_hyphens=False)


def conllu(sentence: Span) -> str:
    """Return a sentence's lines, with its names tagged in MISC."""
    lines = [f"# text = {sentence.text}\n"]
    for number, token in enumerate(sentence, 1):
        head = 0 if token.head == token else token.head.i - sentence.start + 1
        entity = token.ent_type_ and f"NE={token.ent_type_}"
        fields = [
            str(number), token.text, token.lemma_, token.pos_, token.tag_,
            str(token.morph), str(head), token.dep_, "", entity,
        ]
        lines.append("\t".join(field or "_" for field in fields) + "\n")
    return "".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Parse plain text into CoNLL-U.")
    parser.add_argument("files", nargs="*", help="UTF-8 text")
    parser.add_argument("--model", default="en_core_web_sm", help="a spaCy pipeline with a parser")
    parser.add_argument("--processes", type=int, default=1)
    args = parser.parse_args()

    nlp = spacy.load(args.model)
    with fileinput.input(args.files, encoding="utf-8-sig") as lines:
        for doc in nlp.pipe(paragraphs(lines), batch_size=32, n_process=args.processes):
            for sentence in doc.sents:
                sys.stdout.buffer.write(conllu(sentence).encode())


if __name__ == "__main__":
    main()
