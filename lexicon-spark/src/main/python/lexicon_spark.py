"""Lexicon's stages and SQL functions for PySpark 3.5 and 4. Copy this file beside your job.

The work is done in the JVM, by the jar that you give to spark-submit with --jars.
A lexicon, aspects or corrections are named by the path of their file on the driver.
"""

import os
import re
import sys

from pyspark import SparkContext
from pyspark.ml.param import Param, Params, TypeConverters
from pyspark.ml.util import JavaMLReadable, JavaMLWritable
from pyspark.ml.wrapper import JavaEstimator, JavaModel

_PACKAGE = "dev.lexicon.spark"
_FILES = {"prior": "Lexicon", "corrections": "Corrections", "aspects": "aspect.Aspects"}

# PySpark loads a saved stage from the module that is named as its Java package.
sys.modules[_PACKAGE] = sys.modules[__name__]


def _java(name):
    return getattr(SparkContext._jvm, name)


def _path(path):
    return _java("java.io.File")(str(path)).toPath()


def _read(kind, path, *rules):
    os.stat(path)  # A missing file is Python's own error.
    return _java("dev.lexicon.core." + kind).read(_path(path), *rules)


def _locale(tag):
    return _java("java.util.Locale").forLanguageTag(tag)


def _lexicon(path, language):
    if path is None:
        return _java("dev.lexicon.core.Lexicons").of(_locale(language or "en"))
    rules = [_java("dev.lexicon.core.text.TextRules").of(_locale(language))] if language else []
    return _read("Lexicon", path, *rules)


class _Stage(JavaMLReadable, JavaMLWritable):
    def _wrap(self, stage):
        self._java_obj = stage
        self._create_params_from_java()
        self._resetUid(stage.uid())
        self._transfer_params_from_java()
        return self

    def _keywords(self):
        return sorted([param.name for param in self.params] + self._OTHER_KEYWORDS)

    def setParams(self, **settings):
        """Takes the names of Java's setters: textCol="body" is setTextCol("body")."""
        for name, value in settings.items():
            if name not in self._keywords():
                raise TypeError(f"{type(self).__name__} has no {name}, only {', '.join(self._keywords())}")
            if name in _FILES:
                getattr(self._java_obj, "set" + name.title())(_read(_FILES[name], value))
            elif name == "language":
                self._java_obj.setLanguage(_locale(value))
            else:
                self._set(**{name: value})
        return self

    def __getattr__(self, name):
        """Gives the setters themselves, which errors advise."""
        keyword = name[3:4].lower() + name[4:]
        if not re.match("set[A-Z]", name) or keyword not in self._keywords():
            raise AttributeError(f"{type(self).__name__} has no attribute {name}")
        return lambda value, *more: self.setParams(**{keyword: [value, *more] if more else value})


class LexiconEstimator(JavaEstimator, _Stage):
    """Learns a lexicon from a DataFrame's text and ratings."""

    __module__ = _PACKAGE
    _OTHER_KEYWORDS = [*_FILES, "language"]
    ratingScale = Param(Params._dummy(), "ratingScale", "[worst, best]", TypeConverters.toListFloat)

    def __init__(self, **settings):
        super().__init__()
        self._wrap(_java(_PACKAGE + ".LexiconEstimator")()).setParams(**settings)

    def _create_model(self, java_model):
        return LexiconModel()._wrap(java_model)


class LexiconModel(JavaModel, _Stage):
    """Scores a column of text."""

    __module__ = _PACKAGE
    _OTHER_KEYWORDS = ["aspects"]

    @classmethod
    def of(cls, lexicon=None, language=None, **settings):
        """Scores with a lexicon's file, or else with a language's built-in one; by default English."""
        model = _java(_PACKAGE + ".LexiconModel").of(_lexicon(lexicon, language))
        return cls()._wrap(model).setParams(**settings)

    def writeLexicon(self, path):
        """Writes the lexicon's own file, on the driver."""
        self._java_obj.lexicon().write(_path(path))


def register(spark, lexicon=None, aspects=None, language=None):
    """Gives SQL sentiment(text), reasons(text) and, if there are aspects, mentions(text)."""
    functions, session = _java(_PACKAGE + ".LexiconFunctions"), spark._jsparkSession
    lexicon = _lexicon(lexicon, language)
    session.udf().register("sentiment", functions.sentiment(session, lexicon))
    session.udf().register("reasons", functions.reasons(session, lexicon))
    if aspects is not None:
        aspects = _read(_FILES["aspects"], aspects)
        session.udf().register("mentions", functions.mentions(session, lexicon, aspects))
