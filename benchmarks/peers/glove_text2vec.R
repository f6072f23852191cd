# Trains text2vec's GloVe on tokenised text, a review a line, and saves word2vec binary vectors.
# Usage: Rscript glove_text2vec.R TOKENS OUTPUT DIMENSIONS THREADS
suppressMessages(library(text2vec))
lgr::get_logger("rsparse")$set_threshold("warn")
args <- commandArgs(trailingOnly = TRUE)
set.seed(1)
started <- Sys.time()

tokens <- itoken(space_tokenizer(readLines(args[1], encoding = "UTF-8")), progressbar = FALSE)
vocabulary <- prune_vocabulary(create_vocabulary(tokens), term_count_min = 5L)
counts <- create_tcm(tokens, vocab_vectorizer(vocabulary), skip_grams_window = 10L)
glove <- GlobalVectors$new(rank = as.integer(args[3]), x_max = 100)
vectors <- glove$fit_transform(counts, n_iter = 15, n_threads = as.integer(args[4]))
vectors <- vectors + t(glove$components)

out <- file(args[2], "wb")
writeBin(charToRaw(sprintf("%d %d\n", nrow(vectors), ncol(vectors))), out)
for (row in seq_len(nrow(vectors))) {
  writeBin(charToRaw(paste0(rownames(vectors)[row], " ")), out)
  writeBin(as.numeric(vectors[row, ]), out, size = 4, endian = "little")
}
close(out)

cat("seconds", as.numeric(Sys.time() - started, units = "secs"), "\n")
# It holds a triangle of the matrix, and trains on that and on its mirror image.
cat("pairs", format(2 * 15 * length(counts@x), scientific = FALSE), "\n")
