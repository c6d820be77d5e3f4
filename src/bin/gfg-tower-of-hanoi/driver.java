class HanoiDriver {
    public static void main(String[] args) throws Throwable {
        HanoiHarness.run(numbers -> new Solution().towerOfHanoi(numbers[0], 1, 3, 2));
    }
}
