/* Calls a function in C or C++. It is built as a file of its own, so the user's names and macros
 * cannot reach it. ../mod.rs describes what it reads and writes. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "__judge_harness.h"

#define MOST_CASES 2
#define LONGEST_LINE 256

/* `current` is null while a result is dropped. */
static FILE *answer, *notes, *current;
static int filling = 0x55;

static void require(int is_written) {
    if (is_written) return;
    fprintf(stderr, "\n__judge cannot write: %s\n", strerror(errno));
    exit(1);
}

void __judge_text(const char *text) {
    if (current) require(fputs(text, current) != EOF);
}

void __judge_number(long long number) {
    /* Old Windows libraries do not know %lld. */
#if defined(_WIN32) && !__USE_MINGW_ANSI_STDIO && !defined(_UCRT)
    if (current) require(fprintf(current, "%I64d", number) > 0);
#else
    if (current) require(fprintf(current, "%lld", number) > 0);
#endif
}

void __judge_string(const char *text, long long length) {
    long long at;
    if (!current) return;
    putc('"', current);
    for (at = 0; at < length; at++) {
        unsigned char byte = (unsigned char)text[at];
        if (byte == '"' || byte == '\\') {
            fprintf(current, "\\%c", byte);
        } else if (byte == '\n') {
            fputs("\\n", current);
        } else if (byte < ' ') {
            fprintf(current, "\\u%04x", byte);
        } else {
            putc(byte, current);
        }
    }
    putc('"', current);
    require(!ferror(current));
}

void __judge_note(const char *kind) {
    current = notes;
    require(fprintf(notes, "\n%s", kind) > 0 && fflush(notes) == 0);
}

void *__judge_memory(long long size) { return memset(malloc((size_t)size), filling, (size_t)size); }

void *__judge_hidden(void *address) { return address; }

static void call(char *line, int is_last) {
    int numbers[LONGEST_LINE] = {0}, count = 0;
    char *word;
    for (word = strtok(line, " \r\n"); word; word = strtok(NULL, " \r\n")) {
        numbers[count++] = atoi(word);
    }
    __judge_note("calling");
    current = is_last ? answer : NULL;
    __judge_call(numbers, count);
    __judge_note("returned");
}

int main(int argc, char **argv) {
    char lines[MOST_CASES][LONGEST_LINE];
    int cases = 0, i;
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN); /* so that a limit on the size of files is a failed write */
#endif
    if (argc > 1 && strcmp(argv[1], "zeroed") == 0) filling = 0;
    notes = fopen(getenv("NOTES_PATH"), "w");
    answer = fopen(getenv("OUTPUT_PATH"), "w");
    require(notes && answer);
    while (cases < MOST_CASES && fgets(lines[cases], LONGEST_LINE, stdin)) cases++;
    for (i = 0; i < cases; i++) call(lines[i], i == cases - 1);
    require(fputs("\n", answer) != EOF && fclose(answer) == 0);
    return 0;
}
