"""Lexicon's stages and SQL functions for PySpark 3.5 and 4. Copy this file beside your job.

The work is done in the JVM, by the jar that you give to spark-submit with --jars.
A lexicon, aspects or corrections are named by the path of their file on the driver.
"""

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


def _read(kind, path):
    return _java("dev.lexicon.core." + kind).read(_path(path))


def _lexicon(path):
    return _java("dev.lexicon.core.Lexicons").english() if path is None else _read("Lexicon", path)


class _Stage(JavaMLReadable, JavaMLWritable):
    def _wrap(self, stage):
        self._java_obj = stage
        self._create_params_from_java()
        self._resetUid(stage.uid())
        self._transfer_params_from_java()
        return self

    def setParams(self, **settings):
        """Takes the names of Java's setters: textCol="body" is setTextCol("body")."""
        for name, value in settings.items():
            if name in _FILES:
                getattr(self._java_obj, "set" + name.title())(_read(_FILES[name], value))
            elif name == "language":
                self._java_obj.setLanguage(_java("java.util.Locale").forLanguageTag(value))
            else:
                self._set(**{name: value})
        return self


class LexiconEstimator(JavaEstimator, _Stage):
    """Learns a lexicon from a DataFrame's text and ratings."""

    __module__ = _PACKAGE
    ratingScale = Param(Params._dummy(), "ratingScale", "[worst, best]", TypeConverters.toListFloat)

    def __init__(self, **settings):
        super().__init__()
        self._wrap(_java(_PACKAGE + ".LexiconEstimator")()).setParams(**settings)

    def _create_model(self, java_model):
        return LexiconModel()._wrap(java_model)


class LexiconModel(JavaModel, _Stage):
    """Scores a column of text."""

    __module__ = _PACKAGE

    @classmethod
    def of(cls, lexicon=None, **settings):
        """Scores with a lexicon's file, or else with the built-in English lexicon."""
        model = _java(_PACKAGE + ".LexiconModel").of(_lexicon(lexicon))
        return cls()._wrap(model).setParams(**settings)

    def writeLexicon(self, path):
        """Writes the lexicon's own file, on the driver."""
        self._java_obj.lexicon().write(_path(path))


def register(spark, lexicon=None, aspects=None):
    """Gives SQL sentiment(text), reasons(text) and, if there are aspects, mentions(text)."""
    functions, session = _java(_PACKAGE + ".LexiconFunctions"), spark._jsparkSession
    lexicon = _lexicon(lexicon)
    session.udf().register("sentiment", functions.sentiment(session, lexicon))
    session.udf().register("reasons", functions.reasons(session, lexicon))
    if aspects is not None:
        aspects = _read(_FILES["aspects"], aspects)
        session.udf().register("mentions", functions.mentions(session, lexicon, aspects))
