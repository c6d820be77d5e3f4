// Calls the function as the site does. The answer goes to a file, apart from what it prints.
import java.io.PrintWriter;
// The site supplies this to the solution too.
import java.util.*;

public class Driver {
    public static void main(String[] args) throws Exception {
        List<Integer> a = new ArrayList<>(), b = new ArrayList<>(), c = new ArrayList<>();
        Scanner in = new Scanner(System.in).useDelimiter("\\D+");
        while (in.hasNextInt()) a.add(in.nextInt());

        new Solution().hanota(a, b, c);
        if (c.isEmpty()) {
            System.err.println("\nhanoi: C is still empty. `C = ...` does not change the caller's list.");
        }
        String answer = c.toString().replace(" ", "");
        try (PrintWriter out = new PrintWriter(System.getenv("OUTPUT_PATH"), "UTF-8")) {
            out.println(answer);
        }
    }
}
