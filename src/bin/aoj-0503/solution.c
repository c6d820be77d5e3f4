/* Aizu 0503: Cup
 * https://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=0503
 *
 * Cup 1 acts as the largest disk. With moves between neighbours only, the shortest way from all on
 * A to all on C passes through all 3^n positions. So no move skips a place on it, and they lie on
 * one line. For two cups:
 *
 *   place   0  1  2  3  4  5  6  7  8
 *   cup 1   A  A  A  B  B  B  C  C  C
 *   cup 2   A  B  C  C  B  A  A  B  C
 *
 * A position's place is a number in base 3. Cup 1 gives the highest digit: 0 on A, 1 on B, 2 on
 * C. While a cup is on B, the later cups travel backwards. So their digits are mirrored: digit d
 * becomes 2 - d. The answer is the distance to the nearer end of the line. */
#include <stdio.h>

int main(void) {
    int cups, most, tray, height, i, cup, tray_of[16];
    while (scanf("%d %d", &cups, &most) == 2 && cups > 0) {
        int place = 0, last = 0, is_mirrored = 0;
        for (tray = 0; tray < 3; tray++) {
            if (scanf("%d", &height) != 1) return 2; /* stop on bad input */
            for (i = 0; i < height; i++) {
                if (scanf("%d", &cup) != 1) return 2;
                tray_of[cup] = tray;
            }
        }
        for (cup = 1; cup <= cups; cup++) {
            place = 3 * place + (is_mirrored ? 2 - tray_of[cup] : tray_of[cup]);
            last = 3 * last + 2; /* the last place on the line: 3^n - 1 in the end */
            if (tray_of[cup] == 1) is_mirrored = !is_mirrored;
        }
        if (last - place < place) place = last - place;
        printf("%d\n", place <= most ? place : -1);
    }
    return 0;
}
