"""Prints VADER's figures on short texts and, given a training set, those of a TF-IDF regression.

usage: sentences.py TEST [TRAIN]

Both are gzipped JSON Lines with `text`, and a `label` of three classes, a graded `value` or both.
"""
import gzip
import json
import sys

import numpy as np
from scipy.stats import spearmanr
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.pipeline import make_pipeline
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

BAND = 0.05  # As VADER's authors recommend.


def read(path):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    return {field: [record[field] for record in records] for field in records[0]}


test = read(sys.argv[1])
vader = SentimentIntensityAnalyzer()
scores = np.array([vader.polarity_scores(text)["compound"] for text in test["text"]])
if "value" in test:
    print("VADER Spearman", spearmanr(scores, test["value"]).statistic)
if "label" in test:
    labels = np.select([scores >= BAND, scores <= -BAND], ["positive", "negative"], "neutral")
    print("VADER F1", f1_score(test["label"], labels, average="macro"))
    print("VADER polar", np.mean(labels[np.array(test["label"]) == "neutral"] != "neutral"))
if len(sys.argv) > 2:
    train = read(sys.argv[2])
    model = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True),
        LogisticRegression(C=10, class_weight="balanced", max_iter=1000),
    ).fit(train["text"], train["label"])
    print("TF-IDF F1", f1_score(test["label"], model.predict(test["text"]), average="macro"))
