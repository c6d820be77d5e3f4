class HanoiDriver {
    public static void main(String[] args) throws Throwable {
        HanoiHarness.run(numbers -> new Solution().solution(numbers[0]));
    }
}
