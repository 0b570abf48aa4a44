// The other programs on a player's machine: a console, Explorer, a virus scanner and a clipboard hog.
#include <stdio.h>
#include <string.h>
#include <windows.h>

// Hands on no handles, so the program has only what it finds for itself. Gives its exit code.
static int start(char *command) {
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION process;
    DWORD code = 99;
    // Wine would give a windowed program these and the console, where Windows gives it neither.
    for (DWORD stream = STD_ERROR_HANDLE; stream <= STD_INPUT_HANDLE; stream++) SetStdHandle(stream, NULL);
    if (CreateProcessA(NULL, command, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &startup, &process)) {
        WaitForSingleObject(process.hProcess, INFINITE);
        GetExitCodeProcess(process.hProcess, &code);
    }
    return (int)code;
}

// Runs the command in a new console, and then prints what the console shows.
static int in_console(char *command) {
    HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    FreeConsole();
    AllocConsole();
    int code = start(command);
    HANDLE screen = CreateFileA("CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    static char shown[8000];
    DWORD length = 0;
    ReadConsoleOutputCharacterA(screen, shown, sizeof shown, (COORD){0, 0}, &length);
    WriteFile(out, shown, length, &length, NULL);
    return code;
}

// Says so, and keeps hold until standard input closes.
static int hold(BOOL is_held) {
    if (!is_held) return 1;
    puts("held");
    fflush(stdout);
    getchar();
    return 0;
}

int main(int count, char **words) {
    const char *role = count > 1 ? words[1] : "";
    if (count == 3 && !strcmp(role, "console")) return in_console(words[2]);
    if (count == 3 && !strcmp(role, "explorer")) {
        FreeConsole();
        return start(words[2]);
    }
    if (count == 3 && !strcmp(role, "scanner")) {
        return hold(CreateFileA(words[2], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL) != INVALID_HANDLE_VALUE);
    }
    if (count == 2 && !strcmp(role, "clipboard")) {
        return hold(OpenClipboard(CreateWindowA("STATIC", "", 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL)));
    }
    fputs("usage: neighbour console COMMAND | explorer COMMAND | scanner FILE | clipboard\n", stderr);
    return 2;
}
