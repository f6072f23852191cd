"""What .ci/spark submits, in an empty folder: the manual's Python, and then checks of the jar."""

import json
import random
import re
import shutil
import sys
import unittest
from pathlib import Path

from pyspark.errors import IllegalArgumentException
from pyspark.ml import Pipeline, PipelineModel
from pyspark.sql import SparkSession
from pyspark.sql import functions as F

from lexicon_spark import LexiconEstimator, LexiconModel, register

MODULE, SAVED = map(Path, sys.argv[1:])
spark = SparkSession.builder.getOrCreate()
spark.sparkContext.setLogLevel("WARN")
lexicon = spark._jvm.dev.lexicon
manual = {}


def setUpModule():
    rng = random.Random(7)
    words = {True: ["creepy", "great", "not cute"], False: ["cute", "awful", "not creepy"]}
    with open("reviews.jsonl", "w") as out:
        for _ in range(9000):  # With fewer, tuning takes hundreds of jobs more.
            liked = rng.random() < 0.5
            first, second = (rng.choice(words[liked != (rng.random() < 0.1)]) for _ in range(2))
            thing = "lamp" + "".join(rng.choices("abcdefghijklmnop", k=3))
            text = f"The light was {first}. This {thing} is {second}. The handle is flimsy."
            product = "lantern" if liked else "torch"
            row = {"product": product, "body": text, "stars": rng.choice([4, 5] if liked else [1, 2])}
            print(json.dumps(row), file=out)
    Path("aspects.tsv").write_text("aspect\tterm\nglow\tlight\nbuild\thandle\n")
    for block in re.findall(r"```python\n(.*?)```", (MODULE / "../docs/spark.md").read_text(), re.S):
        exec(block, manual)


def texts(*bodies):
    return spark.sql("VALUES " + ", ".join(f"('{body}')" for body in bodies)).toDF("body")


def path(name):
    return spark._jvm.java.io.File(name).toPath()


class Submitted(unittest.TestCase):
    def assertKnowsTheDomain(self, model):
        rows = model.transform(texts("The light is creepy", "The light is cute")).collect()
        self.assertEqual(
            [(r.sentiment_label, r.reasons[0].term, r.aspect_mentions[0].aspect) for r in rows],
            [("POSITIVE", "creepy", "glow"), ("NEGATIVE", "cute", "glow")],
        )

    def test_the_fit_equals_one_machines_from_the_same_json(self):
        reader = getattr(lexicon.core.Corpus, "from")(path("reviews.jsonl"))
        corpus = reader.textField("body").ratingField("stars").read()
        expected = lexicon.adapt.Adaptation.builder().build().adapt(corpus)
        self.assertEqual(lexicon.core.Lexicon.read(path("shop.tsv")).fingerprint(), expected.fingerprint())
        self.assertKnowsTheDomain(manual["model"])
        self.assertKnowsTheDomain(LexiconModel.load("shop-model"))

    def test_the_manuals_insights(self):
        rows = {(r["product"], r.aspect): r for r in manual["insights"].collect()}
        self.assertEqual(sum(r.mentions for r in rows.values()), 18000)
        self.assertLess(rows["lantern", "glow"].negative, 0.2)
        self.assertGreater(rows["torch", "glow"].negative, 0.8)
        self.assertEqual(rows["lantern", "build"].negative, 1)
        self.assertEqual(tuple(manual["complaints"].first()), ("build", "flimsy", False, 9000))

    def test_sql_functions(self):
        register(spark, "shop.tsv", "aspects.tsv")
        text = "🎃 The light is creepy"
        found = texts(text).selectExpr("sentiment(body)", "reasons(body)[0]", "mentions(body)[0]")
        sentiment, reason, mention = found.first()
        self.assertEqual(sentiment.label, "POSITIVE")
        self.assertEqual(text[reason.start : reason.end], "creepy")
        self.assertEqual((text[mention.start : mention.end], mention.label), ("light", "POSITIVE"))

    def test_the_built_in_lexicon(self):
        scored = LexiconModel.of(textCol="body").transform(texts("Not bad at all", "Awful"))
        self.assertEqual([row.sentiment_label for row in scored.collect()], ["POSITIVE", "NEGATIVE"])

    def test_the_built_in_lexicon_of_another_language(self):
        german = texts("Das Essen war sehr schlecht und kalt")
        scored = LexiconModel.of(language="de", textCol="body").transform(german)
        self.assertEqual(scored.first().sentiment_label, "NEGATIVE")
        register(spark, language="de")
        self.assertEqual(german.selectExpr("sentiment(body).label").first()[0], "NEGATIVE")
        with self.assertRaisesRegex(IllegalArgumentException, "no built-in lexicon"):
            LexiconModel.of(language="pl")

    def test_every_setter_of_the_manual_is_a_method_and_a_keyword(self):
        setters = set(re.findall(r"`(set[A-Z]\w+)", (MODULE / "../docs/spark.md").read_text()))
        estimator = LexiconEstimator().setRatingScale(1, 10).setLanguage("de")
        lacking = {name for name in setters if not hasattr(estimator, name)}
        self.assertEqual(lacking, {"setRules", "setTermFilter", "setProgress"})
        self.assertEqual(estimator.getOrDefault("ratingScale"), [1, 10])
        scored = LexiconModel.of().setTextCol("body").transform(texts("Awful"))
        self.assertEqual(scored.first().sentiment_label, "NEGATIVE")
        with self.assertRaisesRegex(TypeError, "no textcol, only .*textCol"):
            LexiconEstimator(textcol="body")
        with self.assertRaises(FileNotFoundError):
            LexiconModel.of("missing.tsv")

    def test_unspaced_scripts_are_cut_into_words(self):
        for language, word, text in [
            ("zh", "好吃", "这家的饺子好吃"),
            ("ja", "おいしい", "このラーメンはおいしいです"),
            ("th", "อร่อย", "อาหารอร่อยมาก"),
        ]:
            Path("list.tsv").write_text(f"{word}\t0.8\n", encoding="utf-8")
            model = LexiconModel.of("list.tsv", language, textCol="body", reasonsCol="reasons")
            self.assertEqual([found.term for found in model.transform(texts(text)).first().reasons], [word])

    def test_a_filter_on_outputs_scores_once_and_one_on_inputs_comes_first(self):
        calls = spark.sparkContext.accumulator(0)

        def counted(text):
            calls.add(1)
            return text

        rows = spark.range(10, numPartitions=1).selectExpr("id", "'The light is creepy' AS raw")
        scored = manual["model"].transform(rows.withColumn("body", F.udf(counted)("raw")))
        kept = scored.where("sentiment_label = 'POSITIVE' AND sentiment_score > 0 AND id < 4")
        kept = kept.select("sentiment_score", "reasons", F.explode("aspect_mentions"))
        self.assertEqual(len(kept.collect()), 4)
        self.assertEqual(calls.value, 4)
        plan = kept._jdf.queryExecution().optimizedPlan().toString()
        self.assertEqual(plan.count("sentiment("), 1, plan)

    def test_pipelines_saved_by_this_spark_and_by_others(self):
        mine = SAVED / spark.version
        shutil.rmtree(mine, ignore_errors=True)
        estimator = LexiconEstimator(textCol="body", ratingCol="stars", reasonsCol="reasons")
        estimator.setParams(ratingScale=[1, 5], seed=2, language="en", aspects="aspects.tsv")
        estimator.save(f"{mine}/estimator")
        Pipeline(stages=[estimator]).save(f"{mine}/pipeline")
        fitted = Pipeline.load(f"{mine}/pipeline").fit(manual["reviews"])
        fitted.stages[0].save(f"{mine}/model")
        fitted.save(f"{mine}/fitted")
        expected = fitted.stages[0]._java_obj.lexicon().fingerprint()
        for version in sorted(found.parent for found in SAVED.glob("*/fitted")):
            print(f"Spark {spark.version} loads the stages of {version.name}", file=sys.stderr)
            self.assertKnowsTheDomain(PipelineModel.load(f"{version}/fitted"))
            model = LexiconModel.load(f"{version}/model")
            self.assertEqual(model._java_obj.lexicon().fingerprint(), expected)
            (staged,) = Pipeline.load(f"{version}/pipeline").getStages()
            for loaded in (staged, LexiconEstimator.load(f"{version}/estimator")):
                self.assertEqual(loaded.getOrDefault("ratingScale"), [1, 5])
                self.assertEqual(loaded.getOrDefault("seed"), 2)

    def test_stages_that_version_0_1_saved_on_spark_4(self):
        saved = MODULE / "src/test/resources/saved-by-0.1"
        text = texts("A creepy, sturdy lantern")
        model = LexiconModel.load(f"{saved}/model")
        self.assertEqual(model.transform(text).first().score, 0.7701302079095284)
        pipeline = PipelineModel.load(f"{saved}/pipeline")
        self.assertEqual(pipeline.transform(text).first().sentiment_score, 0.839377043406953)
        self.assertEqual(LexiconEstimator.load(f"{saved}/estimator").getOrDefault("seed"), 1 << 40)


unittest.main(argv=sys.argv[:1], warnings="ignore")
