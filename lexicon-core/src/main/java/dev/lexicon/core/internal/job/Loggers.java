package dev.lexicon.core.internal.job;

import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.NOPLogger;
import org.slf4j.spi.SLF4JServiceProvider;

/** Asks SLF4J for loggers only if it has a provider: without one, it prints a warning. */
final class Loggers {
  private static final boolean HAS_PROVIDER = hasProvider();

  private Loggers() {}

  static Logger of(Class<?> owner) {
    return HAS_PROVIDER ? LoggerFactory.getLogger(owner) : NOPLogger.NOP_LOGGER;
  }

  /** Looks where SLF4J looks. */
  private static boolean hasProvider() {
    ClassLoader loader = LoggerFactory.class.getClassLoader();
    try {
      return System.getProperty("slf4j.provider") != null
          || ServiceLoader.load(SLF4JServiceProvider.class, loader).iterator().hasNext();
    } catch (NoClassDefFoundError | ServiceConfigurationError e) {
      return true; // The application chose SLF4J 1.7, or a broken provider that SLF4J will name.
    }
  }
}
