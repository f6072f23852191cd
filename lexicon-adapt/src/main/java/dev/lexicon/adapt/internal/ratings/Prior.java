package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.lists.ListedOpinions;
import dev.lexicon.core.internal.prior.InheritedRules;
import dev.lexicon.core.internal.term.Rescaling;
import dev.lexicon.core.internal.term.TermPolicy;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.text.TextRules;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** What is known before the data, in the rules and the formula of the lexicon being made. */
final class Prior {
  /** No reader would call a fainter word praise or a complaint: it is only a cue. */
  private static final double FAINTEST_OPINION = 0.15;

  final TextRules rules;
  final Formula formula;
  final Corrections corrections;

  /** Whether its opinions have strengths, and not just signs. */
  final boolean graded;

  private final Map<String, Entry> beliefs = new LinkedHashMap<>();
  private final TermPolicy policy;
  private final Settings settings;

  Prior(Settings settings, TextRules corpusRules, Sample.Sizes sizes) {
    this.settings = settings;
    Lexicon lexicon = settings.priorFor(corpusRules);
    Lexicon style = settings.style() == null ? lexicon : settings.style();
    rules = InheritedRules.of(style, corpusRules);
    formula = forTexts(inherit(style.formula()), sizes);
    policy = new TermPolicy(rules);
    corrections = lexicon.corrections().and(settings.corrections());
    if (lexicon.formula().kind() == Formula.Kind.FITTED) {
      // It is all cues, so the opinions come from where they would with no prior set.
      Lexicon builtIn = Learning.prior(null, rules);
      believe(builtIn.opinions(), builtIn);
    }
    believe(lexicon.entries(), lexicon);
    graded =
        beliefs().stream()
            .anyMatch(entry -> entry.isOpinion() && !entry.pinned() && entry.polarity() % 1 != 0);
  }

  private void believe(Collection<Entry> entries, Lexicon source) {
    boolean sameRules = source.rules().equals(rules);
    for (Entry entry : entries) {
      String term = sameRules ? entry.term() : Terms.normalise(entry.term(), rules);
      if (entry.pinned() && !term.isEmpty()) {
        beliefs.put(term, entry.withTerm(term));
      } else if (!term.isEmpty()
          && (entry.isOpinion() ? policy.allowsOpinion(term) : policy.allows(term))
          && settings.admits(term)) {
        beliefs.putIfAbsent(term, converted(entry.withTerm(term), source.formula()));
      }
    }
  }

  /** A faint word is only a cue, but a phrase of 0 still hides its words. */
  private Entry converted(Entry entry, Formula from) {
    boolean isPhrase = entry.words().indexOf(' ') > 0;
    boolean faint = Math.abs(entry.polarity()) < FAINTEST_OPINION && !isPhrase;
    return Rescaling.of(faint ? entry.withKind(Entry.Kind.CUE) : entry, from, formula);
  }

  /** Only a learned formula has a relief. Of any other, a band that was calibrated is kept. */
  private static Formula inherit(Formula own) {
    if (own.kind() == Formula.Kind.LISTED) {
      return own.relief() > 0 ? own : ListedOpinions.FORMULA;
    }
    boolean calibrated = own.neutralBand() != Formula.fitted().neutralBand();
    return calibrated
        ? ListedOpinions.FORMULA.withNeutralBand(own.neutralBand())
        : ListedOpinions.FORMULA;
  }

  /** Cues count less in texts shorter than they were learned on; neutral labels say how short. */
  private static Formula forTexts(Formula formula, Sample.Sizes sizes) {
    double length = Math.rint((double) sizes.neutralTokens() / Math.max(1, sizes.neutrals()));
    return sizes.hasNeutrals()
        ? formula.withCueLength(Math.max(10, Math.min(ListedOpinions.FORMULA.cueLength(), length)))
        : formula;
  }

  Collection<Entry> beliefs() {
    return beliefs.values();
  }

  boolean has(Entry.Kind kind) {
    return beliefs().stream().anyMatch(entry -> entry.kind() == kind);
  }
}
