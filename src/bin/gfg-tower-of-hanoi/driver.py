from hanoi_harness import run

run(lambda solution, numbers: solution.Solution().towerOfHanoi(numbers[0], 1, 3, 2))
