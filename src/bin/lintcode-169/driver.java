class HanoiDriver {
    public static void main(String[] args) throws Throwable {
        HanoiHarness.run(numbers -> {
            java.util.List<String> result = new Solution().towerOfHanoi(numbers[0]);
            return result;
        });
    }
}
