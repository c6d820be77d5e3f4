/* Aizu 0503: https://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=0503
 *
 * All 3^n positions lie on one line, from all on A to all on C. A position's place on it is a
 * number in base 3, in which cup 1 gives the highest digit. While a cup is on B, the later cups
 * travel backwards, so their digits are mirrored. */
#include <stdio.h>

int main(void) {
    int cups, most, tray, height, i, cup, tray_of[16];
    while (scanf("%d %d", &cups, &most) == 2 && cups > 0) {
        int place = 0, last = 0, is_mirrored = 0;
        for (tray = 0; tray < 3; tray++) {
            if (scanf("%d", &height) != 1) return 2;
            for (i = 0; i < height; i++) {
                if (scanf("%d", &cup) != 1) return 2;
                tray_of[cup] = tray;
            }
        }
        for (cup = 1; cup <= cups; cup++) {
            place = 3 * place + (is_mirrored ? 2 - tray_of[cup] : tray_of[cup]);
            last = 3 * last + 2;
            if (tray_of[cup] == 1) is_mirrored = !is_mirrored;
        }
        if (last - place < place) place = last - place;
        printf("%d\n", place <= most ? place : -1);
    }
    return 0;
}
