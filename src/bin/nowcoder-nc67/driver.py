from hanoi_harness import run

run(lambda solution, numbers: solution.Solution().getSolution(numbers[0]))
