from hanoi_harness import run

run(lambda solution, numbers: solution.solution(numbers[0]))
