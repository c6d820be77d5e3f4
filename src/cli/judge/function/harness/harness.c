/* Calls a function in C or C++. It is built as a file of its own, so the user's names and macros
 * cannot reach it. ../mod.rs describes what it reads and writes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_CASES 2
#define LONGEST_LINE 256

void hanoi_call(int *numbers, int count);

static FILE *answer, *notes, *current;

void hanoi_text(const char *text) { fputs(text, current); }

void hanoi_number(long long number) {
    /* Old Windows libraries do not know %lld. */
#ifdef _WIN32
    fprintf(current, "%I64d", number);
#else
    fprintf(current, "%lld", number);
#endif
}

void hanoi_note(const char *kind) {
    current = notes;
    fprintf(notes, "\n%s", kind);
    fflush(notes);
}

static void call(char *line) {
    int numbers[LONGEST_LINE] = {0}, count = 0;
    char *word;
    for (word = strtok(line, " \r\n"); word; word = strtok(NULL, " \r\n")) {
        numbers[count++] = atoi(word);
    }
    hanoi_note("calling");
    current = answer = fopen(getenv("OUTPUT_PATH"), "w");
    hanoi_call(numbers, count);
    fputs("\n", answer);
    fclose(answer);
    hanoi_note("returned");
}

int main(void) {
    char lines[MOST_CASES][LONGEST_LINE];
    int cases = 0, i;
    notes = fopen(getenv("NOTES_PATH"), "w");
    while (cases < MOST_CASES && fgets(lines[cases], LONGEST_LINE, stdin)) cases++;
    for (i = 0; i < cases; i++) call(lines[i]);
    return 0;
}
