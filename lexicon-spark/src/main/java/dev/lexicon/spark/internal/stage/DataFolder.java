package dev.lexicon.spark.internal.stage;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;

/** Where a saved stage keeps its files, on any file system that Spark can reach. */
public final class DataFolder {
  private final Path folder;
  private final FileSystem files;

  DataFolder(SparkSession spark, String stagePath) throws IOException {
    folder = new Path(stagePath, "data");
    FileSystem found = folder.getFileSystem(spark.sessionState().newHadoopConf());
    // A checksum in a hidden file would refuse a lexicon that has been edited by hand.
    files = found instanceof ChecksumFileSystem checked ? checked.getRawFileSystem() : found;
  }

  void write(String name, byte[] bytes) throws IOException {
    try (OutputStream out = files.create(new Path(folder, name))) {
      out.write(bytes);
    }
  }

  /** Returns whether there is a file of this name. */
  public boolean has(String name) throws IOException {
    return files.exists(new Path(folder, name));
  }

  /** Returns what {@code reader} makes of a file; its complaints get the file's path. */
  public <T> T read(String name, FileBytes.Reader<T> reader) throws IOException {
    Path file = new Path(folder, name);
    try (InputStream in = files.open(file)) {
      return reader.read(in);
    } catch (IOException e) {
      throw new IOException("cannot load " + file + ": " + e.getMessage(), e);
    }
  }
}
