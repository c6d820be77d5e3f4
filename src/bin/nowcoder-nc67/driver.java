class HanoiDriver {
    public static void main(String[] args) throws Throwable {
        HanoiHarness.run(numbers -> {
            java.util.ArrayList<String> result = new Solution().getSolution(numbers[0]);
            return result;
        });
    }
}
