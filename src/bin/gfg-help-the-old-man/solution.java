// GeeksforGeeks: Help the Old Man!!!
// https://www.geeksforgeeks.org/problems/help-the-old-man3848/1
//
// The largest of N plates makes move 2^(N-1). Before that move, the other plates go to the spare
// box. After it, they come from the spare box. So keep only the half that holds move n.
import java.util.Arrays;
import java.util.List;

class Solution {
    static List<Integer> shiftPile(int N, int n) {
        int from = 1, to = 3;
        int middle = 1 << (N - 1);
        // The site's bounds allow an n after the last move. Then `middle > 1` ends the loop.
        while (n != middle && middle > 1) {
            // The boxes are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - from - to` is the remaining box.
            int spare = 6 - from - to;
            if (n < middle) {
                to = spare;
            } else {
                from = spare;
                n -= middle;
            }
            middle /= 2;
        }
        return Arrays.asList(from, to);
    }
}
