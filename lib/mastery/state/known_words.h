/*
 * These are the words that the rules give a meaning. They are a host's names, not built-in ones,
 * so a host that had its own use for one keeps its number and its spelling.
 */
#ifndef RBKI_MASTERY_KNOWN_WORDS_H
#define RBKI_MASTERY_KNOWN_WORDS_H

// clang-format off
#define EACH_KNOWN_WORD(WORD)                                                                      \
    WORD(BUFF, "buff")                                                                             \
    WORD(DEBUFF, "debuff")                                                                         \
    WORD(DURABILITY, "durability")                                                                 \
    WORD(UNIT, "Unit")                                                                             \
    WORD(ACTION, "Action")                                                                         \
    WORD(ATTACK, "Attack")                                                                         \
    WORD(REGALIA, "Regalia")                                                                       \
    WORD(UNIQUE, "Unique")                                                                         \
    WORD(TOKEN, "Token")                                                                           \
    WORD(EXALTED, "Exalted")                                                                       \
    WORD(WAKE_UP, "wake-up") /* The phases, in their order. */                                     \
    WORD(MATERIALIZE, "materialize")                                                               \
    WORD(RECOLLECTION, "recollection")                                                             \
    WORD(DRAW, "draw")                                                                             \
    WORD(MAIN, "main")                                                                             \
    WORD(END, "end")                                                                               \
    WORD(INTERCEPT, "Intercept")                                                                   \
    WORD(CLEAVE, "Cleave")                                                                         \
    WORD(UNBLOCKABLE, "Unblockable")                                                               \
    WORD(RANGED, "Ranged")                                                                         \
    WORD(TAUNT, "Taunt")                                                                           \
    WORD(AMBUSH, "Ambush")                                                                         \
    WORD(STEADFAST, "Steadfast")                                                                   \
    WORD(PRIDE, "Pride")                                                                           \
    WORD(DISOBEDIENT, "Disobedient")                                                               \
    WORD(COMMAND, "Command")                                                                       \
    WORD(CRITICAL, "Critical")                                                                     \
    WORD(LIFE_FOR_POWER, "Life For Power")                                                         \
    WORD(MULTISTRIKE, "Multistrike")                                                               \
    WORD(UNPREVENTABLE, "Unpreventable")                                                           \
    WORD(WEAPON, "Weapon")                                                                         \
    WORD(GUN, "Gun")                                                                               \
    WORD(BOW, "Bow")                                                                               \
    WORD(AETHERCALLING, "Aethercalling")                                                           \
    WORD(STARCALLING, "Starcalling")                                                               \
    WORD(AETHERWING, "Aetherwing")                                                                 \
    WORD(SIEGEABLE, "Siegeable")                                                                   \
    WORD(LOADED, "Loaded")                                                                         \
    WORD(UNLOADED, "Unloaded")                                                                     \
    WORD(WIELDED, "Wielded")                                                                       \
    WORD(STEALTH, "Stealth")                                                                       \
    WORD(TRUE_SIGHT, "True Sight")                                                                 \
    WORD(SPELLSHROUD, "Spellshroud")                                                               \
    WORD(AENEAN, "Aenean")                                                                         \
    WORD(ELYSIAN_AURA, "Elysian Aura")                                                             \
    WORD(INTERDICTION, "Interdiction")                                                             \
    WORD(LINK, "Link")                                                                             \
    WORD(LINK_SHIELD, "Link Shield")                                                               \
    WORD(ON_CHARGE, "On Charge")                                                                   \
    WORD(PRESERVE, "Preserve")                                                                     \
    WORD(OMNISHROUD, "Omnishroud")                                                                 \
    WORD(DISTANT, "distant") /* The states, in the order of their bits. */                         \
    WORD(FOSTERED, "fostered")                                                                     \
    WORD(IMBUED, "imbued")                                                                         \
    WORD(PREPARED, "prepared")                                                                     \
    WORD(BREWED, "brewed")                                                                         \
    WORD(EMPOWERED, "empowered")                                                                   \
    WORD(STARCALLED, "starcalled")                                                                 \
    WORD(PRESERVED, "preserved")                                                                   \
    WORD(TRANSFORMED, "transformed")                                                               \
    WORD(COPIED, "copied")                                                                         \
    WORD(BESTOWED, "bestowed")                                                                     \
    WORD(LEVEL, "level")                                                                           \
    WORD(NORM, "Norm")                                                                             \
    WORD(IMMORTALITY, "Immortality")                                                               \
    WORD(FAST_ACTIVATION, "Fast Activation")                                                       \
    WORD(CLASS_LOCKED, "Class Locked")                                                             \
    WORD(LEVEL_LOCKED, "Level Locked")                                                             \
    WORD(PREPARE, "Prepare")                                                                       \
    WORD(PREPARATION, "preparation")                                                               \
    WORD(BREW, "Brew")                                                                             \
    WORD(AENEAN_PROGRESSION, "Aenean Progression")                                                 \
    WORD(RANGER, "Ranger") /* From here on they are classes. */                                    \
    WORD(ANOMALY, "Anomaly")                                                                       \
    WORD(SPIRIT, "Spirit")                                                                         \
    WORD(TAMER, "Tamer")                                                                           \
    WORD(WARRIOR, "Warrior")

#define WORD_NAME(word, text) WORD_##word,
enum known_word { EACH_KNOWN_WORD(WORD_NAME) KNOWN_WORDS };
// clang-format on

#endif
