package dev.lexicon.eval.insight;

import java.time.LocalDate;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A sentence from a review, with names and personal details masked. The offsets are into {@code
 * text}; where an opinion only implies its aspect, it is the term too.
 *
 * @param text the sentence
 * @param termStart the index of the first char of the aspect's term
 * @param termEnd the index after its last
 * @param opinionStart the index of the first char of the opinion that weighed most
 * @param opinionEnd the index after its last
 * @param row the review's {@linkplain dev.lexicon.core.Review#row row}
 * @param file its file, if a folder was read
 * @param group its group, if it has one
 * @param date its date, if it has one
 * @param rating its rating, if it has one
 */
public record Quote(
    String text,
    int termStart,
    int termEnd,
    int opinionStart,
    int opinionEnd,
    long row,
    Optional<String> file,
    Optional<String> group,
    Optional<LocalDate> date,
    OptionalDouble rating) {}
