// Calls the function as the site does. The answer goes to a file, apart from what it prints.
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Scanner;

public class Driver {
    public static void main(String[] args) throws Exception {
        int n = new Scanner(System.in).nextInt();
        int[][] moves = new Solution().solution(n);
        String answer = Arrays.deepToString(moves).replace(" ", "");
        try (PrintWriter out = new PrintWriter(System.getenv("OUTPUT_PATH"), "UTF-8")) {
            out.println(answer);
        }
    }
}
