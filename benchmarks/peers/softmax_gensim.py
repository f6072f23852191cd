"""Trains gensim's skip-gram with MLlib's defaults on tokenised text, and saves binary vectors.

Usage: python softmax_gensim.py TOKENS OUTPUT DIMENSIONS THREADS SEED
"""
import sys

from gensim.models import Word2Vec

tokens, output, dimensions, threads, seed = sys.argv[1:]
model = Word2Vec(corpus_file=tokens, vector_size=int(dimensions), sg=1, hs=1, negative=0, sample=0,
                 window=5, min_count=5, epochs=1, workers=int(threads), seed=int(seed))
model.wv.save_word2vec_format(output, binary=True)
