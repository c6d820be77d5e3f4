/* PTA 7-17
 * https://pintia.cn/problem-sets/15/exam/problems/821
 *
 * Keep a stack of tasks in place of the calls of the recursion. A task is "carry n disks from one
 * peg to another". With one disk, it is a move. Any other task is replaced by the three parts of
 * the recursion. The last part is pushed first, because a stack gives it back last. */
#include <stdio.h>

struct Task {
    int disks;
    char from, to, spare;
};

/* Each disk leaves at most two tasks waiting. */
static struct Task stack[130];
static int size = 0;

static void push(int disks, char from, char to, char spare) {
    stack[size].disks = disks;
    stack[size].from = from;
    stack[size].to = to;
    stack[size].spare = spare;
    size++;
}

int main(void) {
    char line[] = "a -> c\n";
    int n;
    if (scanf("%d", &n) != 1) return 2; /* stop on bad input */
    if (n > 0) push(n, 'a', 'c', 'b');
    while (size > 0) {
        struct Task task = stack[--size];
        if (task.disks == 1) {
            /* Changing two letters is much faster than a printf for each move. */
            line[0] = task.from;
            line[5] = task.to;
            fputs(line, stdout);
        } else {
            push(task.disks - 1, task.spare, task.to, task.from); /* 3. the smaller disks return */
            push(1, task.from, task.to, task.spare);              /* 2. the largest disk moves */
            push(task.disks - 1, task.from, task.spare, task.to); /* 1. the smaller disks leave */
        }
    }
    return 0;
}
