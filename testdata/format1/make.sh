#!/bin/sh
# Writes reviewed.db.gz with the first release of rolenet, whose path is the argument.
set -eu
cd "$(dirname "$0")"
old=$1
rolenet() { "$old" "$@" --db reviewed.db; }

rm -f reviewed.db
rolenet build --wordnet ../wordnets/tiny --wordnet ../wordnets/tiny-en.xml --corpus ../corpora/tiny.tsv --corpus ../corpora/tiny.conllu
sqlite3 -bail reviewed.db <own.sql
rolenet learn roles --classes 4
rolenet import ontology ../ontology
rolenet import examples ../examples/tiny.tsv
rolenet learn restrictions
echo 'drink/Toast  subj C+ person%1:03:00::' | rolenet import lexicon --name pins -
rolenet review accept drink patient piano --note 'as a joke'
rolenet review reject eat patient food.n.01 --note 'too wide'
rolenet review accept drink recipient child
rolenet review accept drink result tea.n.01
gzip -9nf reviewed.db
