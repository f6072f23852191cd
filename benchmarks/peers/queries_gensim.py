"""Times gensim's loading of text vectors and its neighbour search, and checks our other formats.

Usage: python queries_gensim.py TEXT BINARY GLOVE QUERIES
"""
import sys
import time

import numpy as np
from gensim.models import KeyedVectors

text, binary, glove, queries = sys.argv[1:]


def timed(name, job):
    started = time.perf_counter()
    result = job()
    print(name, time.perf_counter() - started)
    return result


def by_matrix_products(words):
    """What a user who knows NumPy would write, since gensim has no bulk query."""
    unit = vectors.get_normed_vectors()
    for first in range(0, len(words), 256):
        scores = unit[[vectors.key_to_index[w] for w in words[first:first + 256]]] @ unit.T
        np.argpartition(scores, -11, axis=1)


vectors = timed("load", lambda: KeyedVectors.load_word2vec_format(text))
words = vectors.index_to_key[:int(queries)]
found = timed("nearest", lambda: [vectors.most_similar(word, topn=10) for word in words])
timed("numpy", lambda: by_matrix_products(words))
print("checksum", sum(similarity for row in found for _, similarity in row))

for other in (KeyedVectors.load_word2vec_format(binary, binary=True),
              KeyedVectors.load_word2vec_format(glove, no_header=True)):
    assert other.index_to_key == vectors.index_to_key
    assert np.array_equal(other.vectors, vectors.vectors)
