/* Console programs for `glyphtube run` to host. The first argument names the one to be. */
#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* Wine 8 gives a program in a pseudo-console no standard handles, so these are opened by name. */
static FILE *keyboard, *screen;

/* Ends straight after its last line. */
static int count(void) {
    for (int line = 1; line <= 500; line++) {
        fprintf(screen, "%d\n", line);
    }
    return 3;
}

static int echo(char **words) {
    for (; *words; words++) {
        fprintf(screen, "%s\n", *words);
    }
    return 0;
}

/* Gives the number that is typed as its status, and in a file. */
static int ask(void) {
    char line[16] = "";
    fprintf(screen, "NUMBER? ");
    fflush(screen);
    fgets(line, sizeof line, keyboard);
    fprintf(screen, "THANK YOU\n");
    FILE *file = fopen("answer", "w");
    fputs(line, file);
    fclose(file);
    return atoi(line);
}

static BOOL WINAPI refuse_to_end(DWORD event) {
    Sleep(INFINITE);
    return TRUE;
}

/* Starts a child that has no console and never ends, and then prints for ever. */
static void flood(const char *program) {
    /* Glyphtube needs a moment to put this program in its job. */
    Sleep(1000);
    _spawnl(_P_DETACH, program, program, "linger", NULL);
    for (;;) {
        fprintf(screen, "ON AND ON AND ON\n");
    }
}

int main(int argc, char **argv) {
    keyboard = fopen("CONIN$", "r");
    screen = fopen("CONOUT$", "w");
    SetConsoleCtrlHandler(refuse_to_end, TRUE);

    if (strcmp(argv[1], "count") == 0) return count();
    if (strcmp(argv[1], "echo") == 0) return echo(argv + 2);
    if (strcmp(argv[1], "ask") == 0) return ask();
    if (strcmp(argv[1], "flood") == 0) flood(argv[0]);
    if (strcmp(argv[1], "linger") == 0) Sleep(INFINITE);
    return 2;
}
