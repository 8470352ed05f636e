#include <rulebook/rulebook.h>

#include <stdio.h>

int main(void) {
    puts(rbk_version_string());
    return 0;
}
