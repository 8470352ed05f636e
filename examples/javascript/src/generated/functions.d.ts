// Generated from the C headers by cmake/bindings/generate. Do not edit.

import type { Memory } from '../native/memory.js';
import type { Copy, Span } from '../native/types.js';

export function bind(exports: object, heap: Memory): Functions;

export interface rbk_error {
  status: number;
  line: number;
  column: number;
  offset: number;
  subject: number;
  reason: string;
  message: string;
}

export interface rbk_game_info {
  system: number;
  files: number;
  ranks: number;
  pieceCount: number;
  actionCount: number;
  viewer: number;
  awaited: number;
  offers: number;
  requester: number;
  firstMoveNumber: number;
}

export interface rbk_move_info {
  move: number;
  side: number;
  flags: number;
  from: number;
  to: number;
  piece: number;
  kind: number;
  captured: bigint;
  capturedPiece: number;
  result: number;
  ending: number;
  pathLength: number;
  path: number[];
  notation: string;
  captureCount: number;
  capturedSquares: number[];
  capturedSides: number[];
  capturedPieces: number[];
}

export interface rbk_node_info {
  flags: number;
  parent: number;
  next: number;
  alternative: number;
  ply: number;
  moveNumber: number;
}

export interface rbk_playout {
  result: number;
  ending: number;
  plies: number;
}

export interface rbk_batch {
  flags: number;
  moves: number;
  random: number;
  results: number;
  turns: number;
  masks: number;
  pieces: number;
  planes: number;
  planeFlags: number;
}

export interface rbk_bookmark {
  games: number;
  lines: number;
  columns: number;
  offset: bigint;
  recordStart: bigint;
  recordEnd: bigint;
  hint: bigint;
}

export interface rbk_bot_options {
  level: number;
  seed: bigint;
  nodes: bigint;
}

export interface rbk_search_options {
  level: number;
  seed: bigint;
  nodes: bigint;
  depth: number;
  lines: number;
}

export interface rbk_search_info {
  done: number;
  nodes: bigint;
  depth: number;
  lines: number;
}

export interface rbk_search_line {
  move: number;
  score: number;
  mate: number;
  expected: number;
  depth: number;
}

export interface rbk_mastery_options {
  flags: number;
  players: number;
  firstPlayer: number;
}

export interface rbk_mastery_info {
  flags: number;
  turn: number;
  players: number;
  turnPlayer: number;
  isOver: number;
  winner: number;
  isView: number;
  viewer: number;
  droppedEvents: number;
}

export interface rbk_ability {
  id: number;
  holder: number;
  card: number;
  tag: number;
  amount: number;
  needsCount: number;
  uses: number;
  withFlags: number;
  withoutFlags: number;
  kind: number;
  flags: number;
  label: number;
  mastery: number;
  controller: number;
  zone: number;
  duration: number;
  event: number;
  subject: number;
  agent: number;
  type: number;
  subtype: number;
  except: number;
  about: number;
  from: number;
  to: number;
  needsBonus: number;
  needsMastery: number;
  needsCounter: number;
  needsFacing: number;
  needsMarker: number;
  cardCounter: number;
  destination: number;
  modes: number;
  source: number;
  stats: number;
  per: number;
  counter: number;
  needsLevel: number;
  needsShared: number;
  whoseTurn: number;
  givenZone: number;
  givenWho: number;
  givenType: number;
  givenMarker: number;
  leastTargets: number;
  mostTargets: number;
  targetWho: number;
  targetZone: number;
  targetType: number;
  targetExcept: number;
}

export interface rbk_card {
  id: number;
  alias: number;
  tag: number;
  cost: number;
  power: number;
  life: number;
  damage: number;
  name: number;
  element: number;
  types: number[];
  subtypes: number[];
  owner: number;
  controller: number;
  zone: number;
  flags: number;
  masteryIcon: number;
  directionIcons: number;
  level: number;
  durability: number;
  classes: number[];
  moreElements: number[];
  back: number;
  printed: number;
  speed: number;
  states: number;
}

export interface rbk_decision {
  id: number;
  entry: number;
  tag: number;
  least: number;
  most: number;
  kind: number;
  player: number;
  label: number;
  isHost: number;
  card: number;
}

export interface rbk_event_kind {
  flags: number;
  isAction: number;
  canTrigger: number;
  from: number;
  to: number;
}

export interface rbk_event {
  id: number;
  card: number;
  source: number;
  target: number;
  entry: number;
  amount: number;
  flags: number;
  tag: number;
  ability: number;
  attack: number;
  formerAlias: number;
  causeEntry: number;
  causeEvent: number;
  kind: number;
  player: number;
  from: number;
  to: number;
  counter: number;
  mastery: number;
  label: number;
  cause: number;
  cardName: number;
  sourceName: number;
  targetName: number;
  causeLabel: number;
}

export interface rbk_attack {
  id: number;
  attacker: number;
  power: number;
  bonus: number;
  isDealt: number;
}

export interface rbk_entry {
  id: number;
  source: number;
  target: number;
  ability: number;
  tag: number;
  amount: number;
  uses: number;
  masteryId: number;
  kind: number;
  controller: number;
  flags: number;
  mode: number;
  label: number;
  sourceName: number;
  mastery: number;
  modes: number;
  leastTargets: number;
  mostTargets: number;
  targetWho: number;
  targetZone: number;
  targetType: number;
  targetExcept: number;
  chosenModes: number;
}

export interface rbk_target {
  card: number;
  entry: number;
  mode: number;
  group: number;
}

export interface rbk_definition {
  name: number;
  className: number;
  type: number;
  direction: number;
}

export interface rbk_player {
  champion: number;
  masteryId: number;
  name: number;
  mastery: number;
  direction: number;
  hasLost: number;
}

export interface rbk_stats {
  stats: number;
  power: number;
  life: number;
  cost: number;
  level: number;
  price: number;
  reserve: number;
  memory: number;
  durability: number;
}

export interface rbk_stop {
  entry: number;
  ability: number;
  source: number;
  tag: number;
  stage: number;
  kind: number;
  player: number;
  cause: number;
  label: number;
}

export interface rbk_statement {
  line: number;
  parent: number;
  next: number;
  flags: number;
}

export interface rbk_turn {
  phase: number;
  nextPhase: number;
  nextPlayer: number;
  isDistorted: number;
}

export interface rbk_known_card {
  card: number;
  firstPlace: number;
  lastPlace: number;
  name: number;
  owner: number;
  zone: number;
  otherZone: number;
}

export interface rbk_deck_row {
  part: number;
  copies: number;
  line: number;
  definition: number;
}

export interface rbk_duel_options {
  flags: number;
  firstPlayer: number;
}

export interface rbk_duel_info {
  moves: number;
  undoable: number;
  halfMade: number;
  picks: number;
  lastEvent: number;
  isView: number;
  viewer: number;
  isRoutine: number;
  isWaivable: number;
}

export interface rbk_duel_move_info {
  move: number;
  kind: number;
  player: number;
  decision: number;
  card: number;
  ability: number;
  option: number;
}

export interface rbk_duel_outcome {
  result: number;
  ending: number;
  moves: number;
}

export interface rbk_duel_search_info {
  done: number;
  nodes: bigint;
  lines: number;
}

export interface rbk_duel_search_line {
  move: number;
  expected: number;
  samples: number;
}

export interface rbk_magister_options {
  moveLimit: number;
  mate: number;
  quietLimit: number;
  bareMagisters: number;
}

export interface rbk_sashay_options {
  moveLimit: number;
  first: number;
  bothSpies: number;
  arrival: number;
  quietLimit: number;
}

export interface rbk_sashay_advice {
  openFiles: number;
  exposed: bigint;
}

export interface Functions {
  rbk_version_string(): string | null;
  rbk_status_key(status: number): string | null;
  rbk_status_message(status: number): string | null;
  rbk_system_key(system: number): string | null;
  rbk_random_below(state: bigint | null, bound: number): [number, bigint];
  rbk_space_length(text: ArrayLike<number> | Span): number;
  rbk_side_key(side: number): string | null;
  rbk_result_key(result: number): string | null;
  rbk_ending_key(ending: number): string | null;
  rbk_game_free(game: number): void;
  rbk_game_clone(game: number): number;
  rbk_game_view(game: number, viewer: number): number;
  rbk_game_check_no_viewer(game: number): void;
  rbk_game_sample(view: number, seed: bigint | number, world: number): void;
  rbk_game_set_position(game: number, text: string | null): void;
  rbk_game_reset(game: number, random: bigint | null): bigint;
  rbk_game_get_info(game: number): rbk_game_info;
  rbk_game_turn(game: number): number;
  rbk_game_plies(game: number): number;
  rbk_game_quiet_plies(game: number): number;
  rbk_game_result(game: number): number;
  rbk_game_ending(game: number): number;
  rbk_game_revision(game: number): bigint;
  rbk_game_hash(game: number): bigint;
  rbk_game_piece_at(game: number, viewer: number, square: number): [number, number];
  rbk_game_list_pieces(game: number, viewer: number): bigint[];
  rbk_game_piece_name(game: number, piece: number): string | null;
  rbk_game_piece_letter(game: number, piece: number): number;
  rbk_game_write_position(game: number, viewer: number): string;
  rbk_game_write_options(game: number): string;
  rbk_game_describe_result(game: number): string;
  rbk_game_make_move(game: number, from: number, to: number, flags: number): number;
  rbk_game_split_move(game: number, move: number): [number, number, number];
  rbk_game_read_move(game: number, text: string | null): number;
  rbk_game_write_move(game: number, move: number): string;
  rbk_game_list_moves(game: number): number[];
  rbk_game_destinations(game: number, from: number): bigint;
  rbk_game_check(game: number, move: number): rbk_move_info;
  rbk_game_play(game: number, move: number): void;
  rbk_game_play_text(game: number, text: string | null): void;
  rbk_game_submit(game: number, side: number, move: number, revision: bigint | number): void;
  rbk_game_get_move(game: number, ply: number): rbk_move_info;
  rbk_game_describe_move(game: number, info: Partial<rbk_move_info> | null): string;
  rbk_game_undo(game: number): void;
  rbk_game_offer_draw(game: number, side: number): void;
  rbk_game_accept_draw(game: number, side: number): void;
  rbk_game_resign(game: number, side: number): void;
  rbk_game_end(game: number, result: number, ending: number): void;
  rbk_game_has_annotations(game: number): number;
  rbk_game_clear_annotations(game: number): void;
  rbk_game_get_node(game: number, node: number): rbk_node_info;
  rbk_game_get_node_move(game: number, node: number): rbk_move_info;
  rbk_game_clone_at(game: number, node: number): number;
  rbk_game_write_comment(game: number, node: number, place: number): string;
  rbk_game_set_comment(game: number, node: number, place: number, text: string | null): void;
  rbk_game_list_glyphs(game: number, node: number): Copy<Uint8Array>;
  rbk_game_set_glyphs(game: number, node: number, glyphs: ArrayLike<number> | Span): void;
  rbk_game_add_move(game: number, node: number, move: number): number;
  rbk_game_promote_variation(game: number, node: number): number;
  rbk_game_delete_variation(game: number, node: number): void;
  rbk_game_write_mask(game: number): Copy<Uint8Array>;
  rbk_game_write_planes(game: number, viewer: number, flags: number): Copy<Uint8Array>;
  rbk_game_turned_move(game: number, move: number): number;
  rbk_game_write_turned_mask(game: number): Copy<Uint8Array>;
  rbk_game_playout(game: number, random: bigint | null, maxPlies: number): [bigint, rbk_playout];
  rbk_game_perft(game: number, depth: number): bigint;
  rbk_game_step_batch(games: ArrayLike<number> | Span, batch: Partial<rbk_batch> | null): void;
  rbk_game_write_record(game: number, viewer: number): string;
  rbk_game_load_record(game: number, text: ArrayLike<number> | Span, offset: number | null): number;
  rbk_game_warning_count(game: number): number;
  rbk_game_get_warning(game: number, index: number): rbk_error;
  rbk_skip_game(bytes: ArrayLike<number> | Span, bookmark: Partial<rbk_bookmark> | null): rbk_bookmark;
  rbk_game_write_save(game: number, viewer: number): Copy<Uint8Array>;
  rbk_game_load_save(game: number, bytes: ArrayLike<number> | Span): void;
  rbk_game_set_tag(game: number, name: string | null, value: string | null): void;
  rbk_game_tag(game: number, name: string | null): string | null;
  rbk_game_tag_name(game: number, index: number): string | null;
  rbk_bot_level_key(level: number): string | null;
  rbk_bot_choose_move(game: number, options: Partial<rbk_bot_options> | null): number;
  rbk_bot_answer_offer(game: number, side: number, options: Partial<rbk_bot_options> | null): number;
  rbk_bot_write_setup(side: number, seed: bigint | number): string;
  rbk_search_new(memory: number): number;
  rbk_search_free(search: number): void;
  rbk_search_clear(search: number): void;
  rbk_search_start(search: number, game: number, viewer: number, options: Partial<rbk_search_options> | null): void;
  rbk_search_restrict(search: number, moves: ArrayLike<number> | Span): void;
  rbk_search_think(search: number, nodes: bigint | number): rbk_search_info;
  rbk_search_get_info(search: number): rbk_search_info;
  rbk_search_get_move(search: number): number;
  rbk_search_get_line(search: number, index: number): rbk_search_line;
  rbk_search_list_line(search: number, index: number): number[];
  rbk_search_list_beliefs(search: number, side: number): number[];
  rbk_mastery_new(options: Partial<rbk_mastery_options> | null): number;
  rbk_mastery_clone(table: number): number;
  rbk_mastery_free(table: number): void;
  rbk_mastery_get_info(table: number): rbk_mastery_info;
  rbk_mastery_view(table: number, viewer: number): number;
  rbk_mastery_check_no_viewer(table: number): void;
  rbk_mastery_write_save(table: number): Copy<Uint8Array>;
  rbk_mastery_load_save(table: number, bytes: ArrayLike<number> | Span): void;
  rbk_mastery_intern(table: number, text: string | null): number;
  rbk_mastery_find_name(table: number, text: string | null): number;
  rbk_mastery_write_name(table: number, name: number): string;
  rbk_ability_key(kind: number): string | null;
  rbk_mastery_add_ability(table: number, ability: Partial<rbk_ability> | null): number;
  rbk_mastery_remove_ability(table: number, id: number): void;
  rbk_mastery_get_ability(table: number, id: number): rbk_ability;
  rbk_mastery_ability_is_active(table: number, ability: number): number;
  rbk_mastery_list_card_abilities(table: number, card: number): number[];
  rbk_mastery_list_mastery_abilities(table: number, player: number): number[];
  rbk_mastery_list_effects(table: number, player: number): number[];
  rbk_zone_key(zone: number): string | null;
  rbk_mastery_add_card(table: number, card: Partial<rbk_card> | null): number;
  rbk_mastery_set_card(table: number, card: Partial<rbk_card> | null): void;
  rbk_mastery_get_card(table: number, id: number): rbk_card;
  rbk_mastery_card_is(table: number, card: number, trait: number): number;
  rbk_mastery_find_card(table: number, viewer: number, alias: number): number;
  rbk_mastery_count_cards(table: number, player: number, zone: number): number;
  rbk_mastery_list_cards(table: number, player: number, zone: number): number[];
  rbk_mastery_shuffle(table: number, player: number, seed: bigint | number): void;
  rbk_mastery_count_counters(table: number, place: number, id: number, counter: number): number;
  rbk_mastery_list_counters(table: number, place: number, id: number): number[];
  rbk_mastery_set_counters(table: number, place: number, id: number, counter: number, count: number): void;
  rbk_mastery_check_attack(table: number, attacker: number, weapon: number, target: number): number;
  rbk_mastery_list_attackers(table: number): number[];
  rbk_mastery_list_compelled(table: number): number[];
  rbk_mastery_list_weapons(table: number, attacker: number): number[];
  rbk_mastery_list_attack_targets(table: number, attacker: number, weapon: number): number[];
  rbk_mastery_check_retaliation(table: number, unit: number): void;
  rbk_mastery_list_loaded(table: number, object: number): number[];
  rbk_cards_compile(text: ArrayLike<number> | Span, flags: number): number;
  rbk_cards_free(cards: number): void;
  rbk_cards_list_definitions(cards: number): number[];
  rbk_cards_find(cards: number, name: string | null): number;
  rbk_cards_write_name(cards: number, statement: number): string;
  rbk_cards_write_text(cards: number, statement: number): string;
  rbk_cards_get_card(cards: number, statement: number): rbk_card;
  rbk_cards_spell_name(cards: number, name: number): string;
  rbk_cards_write_summary(cards: number, statement: number): string;
  rbk_decision_key(kind: number): string | null;
  rbk_mastery_get_decision(table: number): rbk_decision;
  rbk_mastery_list_options(table: number): number[];
  rbk_mastery_describe_decision(table: number): string;
  rbk_mastery_describe_option(table: number, index: number): string;
  rbk_mastery_answer(table: number, player: number, options: ArrayLike<number> | Span): void;
  rbk_mastery_choose(table: number, player: number, option: number): void;
  rbk_mastery_ask(table: number, question: Partial<rbk_decision> | null, options: ArrayLike<number> | Span): void;
  rbk_mastery_list_answer(table: number): number[];
  rbk_event_key(kind: number): string | null;
  rbk_event_get_kind(kind: number): rbk_event_kind;
  rbk_cause_key(cause: number): string | null;
  rbk_mastery_act(table: number, action: Partial<rbk_event> | null): void;
  rbk_mastery_get_outcome(table: number): rbk_event;
  rbk_mastery_count_events(table: number): number;
  rbk_mastery_get_event(table: number, index: number): rbk_event;
  rbk_mastery_clear_events(table: number): void;
  rbk_mastery_describe_event(table: number, event: Partial<rbk_event> | null): string;
  rbk_mastery_get_attack(table: number): rbk_attack;
  rbk_mastery_list_defenders(table: number): number[];
  rbk_entry_key(kind: number): string | null;
  rbk_mastery_get_entry(table: number, id: number): rbk_entry;
  rbk_mastery_get_entry_event(table: number, id: number): rbk_event;
  rbk_mastery_describe_entry(table: number, id: number): string;
  rbk_mastery_list_targets(table: number, entry: number): number[];
  rbk_mastery_get_target(table: number, entry: number, index: number): rbk_target;
  rbk_mastery_define(table: number, definition: Partial<rbk_definition> | null): void;
  rbk_mastery_get_definition(table: number, name: number): rbk_definition;
  rbk_mastery_get_player(table: number, number: number): rbk_player;
  rbk_mastery_set_player(table: number, number: number, player: Partial<rbk_player> | null): void;
  rbk_mastery_has_bonus(table: number, player: number, bonus: number): number;
  rbk_mastery_count_sheen(table: number, player: number): number;
  rbk_mastery_count_omens(table: number, player: number): number;
  rbk_mastery_list_omens(table: number, player: number, trait: number): number[];
  rbk_mastery_check_deck_card(table: number, deck: number, cardName: string | null): void;
  rbk_name_has_bonus(championName: string | null, bonus: string | null): number;
  rbk_omen_power(omens: number): number;
  rbk_omen_draws(omens: number): number;
  rbk_direction_key(direction: number): string | null;
  rbk_direction_clockwise(direction: number): number;
  rbk_direction_opposite(direction: number): number;
  rbk_direction_is_adjacent(direction: number, other: number): number;
  rbk_mastery_play(table: number, player: number, card: number, ability: number): void;
  rbk_mastery_check_play(table: number, player: number, card: number, ability: number): void;
  rbk_mastery_list_plays(table: number, player: number): number[];
  rbk_mastery_get_speed(table: number, card: number, ability: number): number;
  rbk_mastery_get_funds(table: number, player: number, card: number): [number, number];
  rbk_mastery_begin_resolution(table: number, effect: Partial<rbk_entry> | null): void;
  rbk_mastery_set_entry_amount(table: number, amount: number): void;
  rbk_mastery_end_resolution(table: number): void;
  rbk_mastery_confirm(table: number, triggers: number): void;
  rbk_mastery_set_target(table: number, card: number): void;
  rbk_mastery_push(table: number, entry: Partial<rbk_entry> | null): number;
  rbk_mastery_check_push(table: number, entry: Partial<rbk_entry> | null): void;
  rbk_mastery_list_legal_targets(table: number, entry: Partial<rbk_entry> | null): number[];
  rbk_mastery_drop_entry(table: number, entry: number): void;
  rbk_mastery_list_stack(table: number): number[];
  rbk_mastery_list_waiting(table: number): number[];
  rbk_stat_key(stat: number): string | null;
  rbk_mastery_get_stats(table: number, card: number): rbk_stats;
  rbk_mastery_has_keyword(table: number, card: number, keyword: number): [number, number];
  rbk_mastery_is_enabled(table: number, player: number, element: number): number;
  rbk_mastery_check_elements(table: number, player: number, card: number): void;
  rbk_mastery_linked_object(table: number, card: number): number;
  rbk_mastery_empowerment(table: number, player: number): number;
  rbk_stop_key(kind: number): string | null;
  rbk_mastery_step(table: number): rbk_stop;
  rbk_mastery_get_stop(table: number): rbk_stop;
  rbk_mastery_get_stop_event(table: number): rbk_event;
  rbk_mastery_reply(table: number, action: Partial<rbk_event> | null): void;
  rbk_cards_get_statement(cards: number, statement: number): rbk_statement;
  rbk_cards_write_words(cards: number, statement: number): string;
  rbk_cards_write_slots(cards: number, statement: number): string;
  rbk_cards_write_forms(): string;
  rbk_mastery_run_command(table: number, script: number, statement: number, x: number, firstTag: number): void;
  rbk_mastery_fill_card(table: number, script: number, statement: number, meanings: Partial<rbk_event> | null, card: Partial<rbk_card> | null): rbk_card;
  rbk_mastery_find_named_card(table: number, name: string | null): number;
  rbk_mastery_load_definition(table: number, cards: number, name: string | null): void;
  rbk_mastery_load_masteries(table: number, cards: number): void;
  rbk_mastery_add_defined_card(table: number, cards: number, name: string | null, details: Partial<rbk_card> | null): number;
  rbk_mastery_write_summary(table: number, name: number): string;
  rbk_mastery_quote(table: number, entry: Partial<rbk_entry> | null): number;
  rbk_phase_key(phase: number): string | null;
  rbk_mastery_get_turn(table: number): rbk_turn;
  rbk_mastery_concede(table: number, player: number): void;
  rbk_mastery_report(table: number, event: Partial<rbk_event> | null): void;
  rbk_mastery_take_trigger(table: number): number;
  rbk_mastery_resolve(table: number, entry: number): void;
  rbk_mastery_set_seed(table: number, seed: bigint | number): void;
  rbk_mastery_count_known_cards(view: number): number;
  rbk_mastery_get_known_card(view: number, index: number): rbk_known_card;
  rbk_deck_read(cards: number, text: ArrayLike<number> | Span): number;
  rbk_deck_free(deck: number): void;
  rbk_deck_check(deck: number): void;
  rbk_deck_count_faults(deck: number): number;
  rbk_deck_get_fault(deck: number, index: number): rbk_error;
  rbk_deck_write_title(deck: number): string;
  rbk_deck_count_cards(deck: number, part: number): number;
  rbk_deck_count_rows(deck: number): number;
  rbk_deck_get_row(deck: number, index: number): rbk_deck_row;
  rbk_deck_write_name(deck: number, index: number): string;
  rbk_duel_result_key(result: number): string | null;
  rbk_duel_ending_key(ending: number): string | null;
  rbk_duel_kind_key(kind: number): string | null;
  rbk_duel_new(cards: number, deck1: number, deck2: number, seed: bigint | number, options: Partial<rbk_duel_options> | null): number;
  rbk_duel_from_table(table: number, start: number): number;
  rbk_duel_free(duel: number): void;
  rbk_duel_clone(duel: number): number;
  rbk_duel_copy(duel: number, copy: number): void;
  rbk_duel_view(duel: number, player: number): number;
  rbk_duel_spectate(duel: number): number;
  rbk_duel_check_no_viewer(duel: number): void;
  rbk_duel_sample(duel: number, player: number, seed: bigint | number, world: number): void;
  rbk_duel_write_save(duel: number): Copy<Uint8Array>;
  rbk_duel_read_save(bytes: ArrayLike<number> | Span): number;
  rbk_duel_get_info(duel: number): rbk_duel_info;
  rbk_duel_table(duel: number): number;
  rbk_duel_turn(duel: number): number;
  rbk_duel_result(duel: number): number;
  rbk_duel_ending(duel: number): number;
  rbk_duel_revision(duel: number): bigint;
  rbk_duel_describe_result(duel: number): string;
  rbk_duel_describe_question(duel: number): string;
  rbk_duel_write_position(duel: number): string;
  rbk_duel_write_log(duel: number, after: number): string;
  rbk_duel_write_deck(duel: number, player: number): string;
  rbk_duel_list_moves(duel: number): number[];
  rbk_duel_count_moves(duel: number): number;
  rbk_duel_move_at(duel: number, index: number): number;
  rbk_duel_check(duel: number, move: number): rbk_duel_move_info;
  rbk_duel_check_play(duel: number, card: number, ability: number): void;
  rbk_duel_check_attack(duel: number, unit: number): void;
  rbk_duel_describe_move(duel: number, move: number): string;
  rbk_duel_write_move(move: number): string;
  rbk_duel_read_move(text: string | null): number;
  rbk_duel_play(duel: number, move: number): void;
  rbk_duel_play_text(duel: number, text: string | null): void;
  rbk_duel_submit(duel: number, player: number, move: number, revision: bigint | number): void;
  rbk_duel_take_back(duel: number): void;
  rbk_duel_undo(duel: number): void;
  rbk_duel_resign(duel: number, player: number): void;
  rbk_duel_playout(duel: number, random: bigint | null, maxMoves: number): [bigint, rbk_duel_outcome];
  rbk_duel_write_observation(duel: number, viewer: number, itemRows: number, moveRows: number): Copy<Int32Array>;
  rbk_duel_name_code(name: string | null): number;
  rbk_bot_choose_duel_move(duel: number, options: Partial<rbk_bot_options> | null): number;
  rbk_duel_search_new(): number;
  rbk_duel_search_free(search: number): void;
  rbk_duel_search_start(search: number, duel: number, options: Partial<rbk_bot_options> | null): void;
  rbk_duel_search_think(search: number, nodes: bigint | number): rbk_duel_search_info;
  rbk_duel_search_get_info(search: number): rbk_duel_search_info;
  rbk_duel_search_get_move(search: number): number;
  rbk_duel_search_get_line(search: number, index: number): rbk_duel_search_line;
  rbk_magister_new(options: Partial<rbk_magister_options> | null): number;
  rbk_magister_free(magister: number): void;
  rbk_magister_game(magister: number): number;
  rbk_magister_of(game: number): number;
  rbk_magister_attackers(magister: number, side: number, square: number): bigint;
  rbk_sashay_new(options: Partial<rbk_sashay_options> | null): number;
  rbk_sashay_free(sashay: number): void;
  rbk_sashay_game(sashay: number): number;
  rbk_sashay_of(game: number): number;
  rbk_sashay_set_up(sashay: number, side: number, setup: string | null): void;
  rbk_sashay_check_setup(side: number, setup: string | null): rbk_sashay_advice;
  rbk_sashay_write_random_setup(side: number, seed: bigint | number): string;
  rbk_sashay_suspects(sashay: number, side: number): bigint;
  rbk_sashay_kind_key(kind: number): string | null;
  rbk_game_new(system: number, options: string | null): number;
  rbk_peek(bytes: ArrayLike<number> | Span, offset: number): [number, number];
  rbk_read_game(bytes: ArrayLike<number> | Span, bookmark: Partial<rbk_bookmark> | null, system: number): [rbk_bookmark, number];
}
