module org.example.learning {
  requires dev.lexicon.adapt;
  requires dev.lexicon.eval;
}
