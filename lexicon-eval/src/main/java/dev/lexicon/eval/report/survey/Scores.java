package dev.lexicon.eval.report.survey;

/** One review's score by the reported lexicon and by the prior. */
record Scores(double after, double before) {}
