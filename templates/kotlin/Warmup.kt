// Compiled once at install, to record the compiler's classes in an archive that loads faster.
fun main() {
    val (count) = readLine()!!.split(" ").map(String::toInt)
    for (line in generateSequence(::readLine)) {
        println(if ('A' in line) "$count" else minOf(count, 1))
    }
}
