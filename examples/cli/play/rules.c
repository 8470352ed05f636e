/* Each game on one screen, for a newcomer. */
#include "play/session.h"

static const char MAGISTER[] =
    "Win by capturing the enemy Magister, or attacking it so that nothing can save it.\n"
    "You may not leave your own open to capture. With no lawful move and no attack on\n"
    "your Magister, the game is drawn. A piece captures by landing on an enemy.\n\n"
    "  M  Magister        any distance along a rank, file or diagonal\n"
    "  G  Golem           any distance along a rank or file\n"
    "  K  Griffin-Knight  two squares one way and one across, leaping\n"
    "  S  Sorcerer        any distance along a diagonal\n"
    "  B  Basilisk        one square any way; losing it does not end the game\n"
    "  A  Acolyte         one square ahead; captures one square diagonally ahead\n";

static const char SASHAY[] =
    "One of your eight Dancers is secretly your Spy. Win by bringing it to the far\n"
    "rank, or by capturing the other Spy. Capturing your own loses.\n\n"
    "  D  Dancer  sashays any distance along an open rank or file\n"
    "  S  Spy     moves as a Dancer, and looks like one to the other side\n"
    "  M  Master  waltzes along open diagonals, turning as often as it likes;\n"
    "             or glides one square along a rank or file;\n"
    "             or pirouettes, trading places with any Dancer next to it\n\n"
    "After each move, every piece with no empty square next to it is captured, whoever\n"
    "owns it: a Dancer looks along ranks and files, a Master along diagonals too.\n"
    "A move that repeats a position may request a draw: add = to it. The other side\n"
    "must then accept, or make a move that repeats nothing.\n";

void print_rules(int32_t system) {
    fputs(system == RBK_SYSTEM_SASHAY ? SASHAY : MAGISTER, stdout);
}
