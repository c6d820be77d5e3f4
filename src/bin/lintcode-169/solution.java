// LintCode 169: Tower of Hanoi
// https://www.lintcode.com/problem/169/
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
import java.util.ArrayList;
import java.util.List;

public class Solution {
    public List<String> towerOfHanoi(int n) {
        List<String> moves = new ArrayList<>();
        carry(n, "A", "C", "B", moves);
        return moves;
    }

    private void carry(int n, String from, String to, String spare, List<String> moves) {
        if (n == 0) return;
        carry(n - 1, from, spare, to, moves);
        moves.add("from " + from + " to " + to);
        carry(n - 1, spare, to, from, moves);
    }
}
