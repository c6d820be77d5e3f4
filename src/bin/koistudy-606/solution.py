# KOISTUDY 606: The Tower of Hanoi II
# http://koistudy.net/?mid=prob_page&NO=606
#
# The largest disk goes to the middle peg while the others are on the goal. Then it goes to the goal
# while they are on the start. So the recursion has three calls, and makes 3^n - 1 moves. The first
# and the third call give the same moves, so `there` is used twice.


def cross(n: int, source: str, target: str) -> str:
    """The moves that carry n disks from one outer peg to the other."""
    if n == 0:
        return ""
    there = cross(n - 1, source, target)
    back = cross(n - 1, target, source)
    return there + f"{n} : {source}->B\n" + back + f"{n} : B->{target}\n" + there


def main() -> None:
    n = int(input())
    print(cross(n, "A", "C"), end="")
    print(3**n - 1)


main()
