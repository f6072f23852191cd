package dev.lexicon.core.internal.published;

/**
 * A comment in a plain list, or a cell that is neither term nor value.
 *
 * @param term the normalised term of its row, or for a comment of the next; empty if there is none
 * @param column the cell's place, or -1 for a comment
 * @param name the column's name; empty if it has none
 */
public record Aside(String term, int column, String name, String text) {}
