package dev.lexicon.spark.internal.stage;

import static org.apache.spark.sql.functions.col;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Finds columns by name, in any letter case. A dot in a name leads into a struct, unless a column
 * has that very name.
 */
public final class SchemaLookup {
  private SchemaLookup() {}

  /** Returns a column of text, or throws. */
  public static Column text(StructType schema, String name) {
    return find(schema, name, "setTextCol", "strings", SchemaLookup::isText)
        .cast(DataTypes.StringType);
  }

  /** Returns a column that can hold ratings, or throws. */
  public static Column rating(StructType schema, String name) {
    return find(
        schema,
        name,
        "setRatingCol",
        "numbers, booleans or strings",
        type -> isText(type) || type instanceof NumericType || type instanceof BooleanType);
  }

  /** Returns the schema with one more column, or throws if that would replace one. */
  public static StructType add(StructType schema, String name, DataType type, String setter) {
    if (field(schema, name) != null) {
      throw new IllegalArgumentException(
          "the column \"" + name + "\" exists already; choose another name with " + setter);
    }
    return schema.add(name, type, true);
  }

  private static boolean isText(DataType type) {
    return type instanceof StringType || type instanceof NullType;
  }

  private static Column find(
      StructType schema, String name, String setter, String wanted, Predicate<DataType> fits) {
    List<String> path =
        field(schema, name) != null ? List.of(name) : List.of(name.split("\\.", -1));
    DataType type = schema;
    StringBuilder quoted = new StringBuilder();
    for (String part : path) {
      StructField field = type instanceof StructType struct ? field(struct, part) : null;
      if (field == null) {
        throw new IllegalArgumentException(
            "there is no column \""
                + name
                + "\" among "
                + Arrays.toString(schema.fieldNames())
                + "; choose one with "
                + setter);
      }
      type = field.dataType();
      quoted.append(quoted.isEmpty() ? "`" : ".`").append(field.name().replace("`", "``"));
      quoted.append('`');
    }
    if (!fits.test(type)) {
      throw new IllegalArgumentException(
          "the column \""
              + name
              + "\" must hold "
              + wanted
              + ", not "
              + type.simpleString()
              + "; cast it, or choose another with "
              + setter);
    }
    return col(quoted.toString());
  }

  private static @Nullable StructField field(StructType schema, String name) {
    StructField found = null;
    for (StructField field : schema.fields()) {
      if (field.name().equals(name) || (found == null && field.name().equalsIgnoreCase(name))) {
        found = field;
      }
    }
    return found;
  }
}
