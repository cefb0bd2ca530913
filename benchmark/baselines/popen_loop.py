"""Episode 1 with no limits, checks or records. Plays the command given, on the cases on stdin."""

import sys
from subprocess import PIPE, Popen

for case in sys.stdin:
    width, height, jumps, x, y, bomb_x, bomb_y = map(int, case.split())
    with Popen(sys.argv[1:], stdin=PIPE, stdout=PIPE, bufsize=-1, env={}) as player:
        assert player.stdin
        assert player.stdout
        player.stdin.write(b"%d %d\n%d\n%d %d\n" % (width, height, jumps, x, y))
        while (x, y) != (bomb_x, bomb_y):
            vertical = b"U" if bomb_y < y else b"D" if bomb_y > y else b""
            horizontal = b"L" if bomb_x < x else b"R" if bomb_x > x else b""
            player.stdin.write(vertical + horizontal + b"\n")
            player.stdin.flush()
            x, y = map(int, player.stdout.readline().split())
        player.kill()
