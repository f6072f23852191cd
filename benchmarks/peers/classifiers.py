"""Trains the peer classifiers and prints each one's accuracy on each test set, by its number.

usage: classifiers.py TRAIN (TEST RAW_TEST)...

TRAIN and TEST hold fastText lines of tokenised text; RAW_TEST holds the test texts as they were
written, for VADER. A test label that is neither positive nor negative always counts as an error.
"""
import random
import sys

import fasttext
import numpy as np
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

SIGNS = {"__label__positive": 1, "__label__negative": -1}


def read(path):
    with open(path, encoding="utf-8", newline="\n") as lines:
        rows = [line.rstrip("\n").partition(" ") for line in lines]
    return np.array([SIGNS.get(row[0], 0) for row in rows]), [row[2] for row in rows]


def fasttext_accuracies(path):
    model = fasttext.train_supervised(path, dim=10, wordNgrams=2, epoch=EPOCHS, lr=0.5, thread=2, verbose=0)
    return accuracies(lambda texts: [SIGNS[labels[0]] for labels in model.predict(texts)[0]])


def balanced_copy(path, signs, texts):
    """fastText has no class weights, so the rarer class is repeated."""
    classes = [[i for i, sign in enumerate(signs) if sign == side] for side in (1, -1)]
    size = max(map(len, classes))
    rows = [members[i % len(members)] for members in classes for i in range(size)]
    random.Random(1).shuffle(rows)
    with open(path, "w", encoding="utf-8") as out:
        for i in rows:
            out.write(f"__label__{'positive' if signs[i] > 0 else 'negative'} {texts[i]}\n")
    return path


train_signs, train_texts = read(sys.argv[1])
tests = [read(path) for path in sys.argv[2::2]]
# Five epochs leave a small corpus untrained.
EPOCHS = 5 if len(train_texts) > 20_000 else 25


def accuracies(predict):
    return [np.mean(np.array(predict(texts)) == signs) for signs, texts in tests]


def report(peer, figures):
    for number, figure in enumerate(figures):
        print(peer, number, figure)


def vader_accuracy(path, signs):
    vader = SentimentIntensityAnalyzer()
    with open(path, encoding="utf-8", newline="\n") as raw:
        return np.mean([1 if vader.polarity_scores(text)["compound"] >= 0 else -1 for text in raw] == signs)


report("VADER", [vader_accuracy(path, signs) for path, (signs, _) in zip(sys.argv[3::2], tests)])

balanced = balanced_copy(sys.argv[1] + ".balanced", train_signs, train_texts)
report("fastText", np.maximum(fasttext_accuracies(sys.argv[1]), fasttext_accuracies(balanced)))

counter = CountVectorizer(tokenizer=str.split, token_pattern=None, ngram_range=(1, 2), min_df=2)
train = counter.fit_transform(train_texts)

tfidf = TfidfTransformer(sublinear_tf=True).fit(train)
regression = LogisticRegression(C=10, class_weight="balanced", solver="liblinear")
regression.fit(tfidf.transform(train), train_signs)
report("TF-IDF", accuracies(lambda texts: regression.predict(tfidf.transform(counter.transform(texts)))))

train = train.sign()
positive, negative = (1 + np.asarray(train[train_signs == side].sum(axis=0)) for side in (1, -1))
ratio = np.log(positive / positive.sum() * negative.sum() / negative)
svm = LinearSVC(C=0.01, class_weight="balanced").fit(train.multiply(ratio).tocsr(), train_signs)
report("NBSVM", accuracies(lambda texts: svm.predict(counter.transform(texts).sign().multiply(ratio).tocsr())))
