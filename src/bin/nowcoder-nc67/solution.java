// Nowcoder NC67
// https://www.nowcoder.com/practice/7d6cab7d435048c4b05251bf44e9f185
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
import java.util.ArrayList;
import java.util.List;

public class Solution {
    public ArrayList<String> getSolution(int n) {
        ArrayList<String> moves = new ArrayList<>();
        carry(n, "left", "right", "mid", moves);
        return moves;
    }

    private void carry(int n, String from, String to, String spare, List<String> moves) {
        if (n == 0) return;
        carry(n - 1, from, spare, to, moves);
        moves.add("move from " + from + " to " + to);
        carry(n - 1, spare, to, from, moves);
    }
}
