"""Loads an exported lexicon into VADER, and scores labelled reviews with it.

Arguments: the lexicon, its number of entries, and gzipped JSON Lines with `text` and `rating`.
"""
import gzip
import json
import os
import sys

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

lexicon, entries, reviews = sys.argv[1:]
# VADER looks for a relative path in its own folder.
ours = SentimentIntensityAnalyzer(lexicon_file=os.path.abspath(lexicon))


def compound(analyzer, text):
    return analyzer.polarity_scores(text)["compound"]


assert len(ours.lexicon) == int(entries), f"{len(ours.lexicon)} entries loaded, not {entries}"
assert all(-4 <= value <= 4 for value in ours.lexicon.values())
assert compound(ours, "It was delicious") > 0 > compound(ours, "It was not delicious")

with gzip.open(reviews, "rt", encoding="utf-8") as lines:
    records = [json.loads(line) for line in lines]
print("accuracy", sum((compound(ours, r["text"]) >= 0) == (r["rating"] > 3) for r in records) / len(records))
