"""Load WN-LMF files into a scratch wn database, and print their role relations."""

import sys
import tempfile

import wn

TYPES = ("involved_patient", "patient", "involved_agent", "agent", "involved", "role")


def main(paths: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        wn.config.data_directory = folder
        for path in paths:
            wn.add(path, progress_handler=None)
        lexicons = " ".join(lexicon.specifier() for lexicon in wn.lexicons())
        for synset in wn.Wordnet(lexicons, expand="").synsets():
            for name, targets in synset.relations(*TYPES).items():
                for target in targets:
                    print(synset.id, name, target.id)


if __name__ == "__main__":
    main(sys.argv[1:])
