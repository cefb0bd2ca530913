// Compiled and run once at install, to record the classes in archives that load faster.
object Warmup {
  def main(args: Array[String]): Unit = {
    val numbers = Seq.fill(2)("1 2").flatMap(_.split(" ")).map(_.toInt)
    val (count, sign) = if (scala.io.StdIn.readLine() == null) (numbers(0), 1) else (0, -1)
    for (line <- scala.io.Source.stdin.getLines()) println(line)
    println(s"$count $sign")
  }
}
