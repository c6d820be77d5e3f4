from hanoi_harness import run

run(lambda solution, numbers: solution.Solution().tower_of_hanoi(numbers[0]))
