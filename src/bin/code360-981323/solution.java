// Code360 981323: Tower of Hanoi
// https://www.naukri.com/code360/problems/tower-of-hanoi_981323
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
import java.util.ArrayList;
import java.util.Arrays;

public class Solution {
    public static ArrayList<ArrayList<Integer>> towerOfHanoi(int n) {
        ArrayList<ArrayList<Integer>> moves = new ArrayList<>();
        carry(n, 1, 3, 2, moves);
        return moves;
    }

    static void carry(int n, int from, int to, int spare, ArrayList<ArrayList<Integer>> moves) {
        if (n == 0) return;
        carry(n - 1, from, spare, to, moves);
        moves.add(new ArrayList<>(Arrays.asList(from, to)));
        carry(n - 1, spare, to, from, moves);
    }
}
