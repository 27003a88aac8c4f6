/* A bot for scripts/check-dist, since Wine has no Python or Java. It plays the first legal move. */
#include <stdio.h>
#include <string.h>

int main(void) {
	static char line[1 << 16];
	const char *key = "\"moves\":[\"";
	while (fgets(line, sizeof line, stdin)) {
		char *moves = strstr(line, key);
		if (moves) {
			puts(strtok(moves + strlen(key), "\""));
			fflush(stdout);
		}
	}
	return 0;
}
