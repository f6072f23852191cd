"""Trains gensim's skip-gram on tokenised text, a review a line, and saves binary vectors.

Usage: python skipgram_gensim.py TOKENS OUTPUT DIMENSIONS THREADS
"""
import sys
import time

from gensim.models import Word2Vec

tokens, output, dimensions, threads = sys.argv[1:]
started = time.perf_counter()
model = Word2Vec(vector_size=int(dimensions), sg=1, window=5, negative=5, sample=1e-3,
                 min_count=5, workers=int(threads))
model.build_vocab(corpus_file=tokens)
kept, _ = model.train(corpus_file=tokens, total_words=model.corpus_total_words, epochs=5)
model.wv.save_word2vec_format(output, binary=True)
print("seconds", time.perf_counter() - started)

# gensim counts the words that it kept, not pairs. Windows of width 1 to 5 give six pairs a word,
# less 14 for the two ends of each review.
print("pairs", 6 * kept - 14 * 5 * model.corpus_count)
