// Calls the function as the site does. The answer goes to a file, apart from what it prints.
import java.io.PrintWriter;
// The site supplies this to the solution too.
import java.util.*;

public class Driver {
    public static void main(String[] args) throws Exception {
        int n = new Scanner(System.in).nextInt();
        ArrayList<String> moves = new Solution().getSolution(n);
        StringJoiner answer = new StringJoiner(",", "[", "]");
        for (String move : moves) answer.add("\"" + move + "\"");
        try (PrintWriter out = new PrintWriter(System.getenv("OUTPUT_PATH"), "UTF-8")) {
            out.println(answer);
        }
    }
}
