module org.example.scoring {
  requires dev.lexicon.core;
}
