// Compiled once at install, to record the compiler's classes in an archive that loads faster.
object Warmup {
  def main(args: Array[String]): Unit =
    for (line <- scala.io.Source.stdin.getLines()) {
      val (count, sign) = if (line.contains("A")) (line.toInt, 1) else (0, -1)
      println(s"$count $sign")
    }
}
