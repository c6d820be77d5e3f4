// Baekjoon 1914
// https://www.acmicpc.net/problem/1914
//
// The count is f(n) = 2 f(n-1) + 1 = 2^n - 1, which needs up to 100 bits. The moves are listed
// only for n up to 20: carry n - 1 disks to the spare peg, move the largest, and carry them onto
// it.
import java.math.BigInteger;
import java.util.Scanner;

public class Main {
    static StringBuilder out = new StringBuilder();

    static void carry(int n, char from, char to, char spare) {
        if (n == 0) return;
        carry(n - 1, from, spare, to);
        out.append(from).append(' ').append(to).append('\n');
        carry(n - 1, spare, to, from);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        out.append(BigInteger.ONE.shiftLeft(n).subtract(BigInteger.ONE)).append('\n');
        if (n <= 20) carry(n, '1', '3', '2');
        System.out.print(out);
    }
}
