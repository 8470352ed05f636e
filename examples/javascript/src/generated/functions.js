// Generated from the C headers by cmake/bindings/generate. Do not edit.

import { int32_t, uint32_t, uint64_t } from '../native/integers.js';

export function bind(c, heap) {
  const read_rbk_error = (at) => ({
    status: heap.data.getInt32(at + 4, true),
    line: heap.data.getUint32(at + 8, true),
    column: heap.data.getUint32(at + 12, true),
    offset: heap.data.getUint32(at + 16, true),
    subject: heap.data.getInt32(at + 20, true),
    reason: heap.text(at + 24),
    message: heap.text(at + 56),
  });
  const read_rbk_game_info = (at) => ({
    system: heap.data.getInt32(at + 4, true),
    files: heap.data.getInt32(at + 8, true),
    ranks: heap.data.getInt32(at + 12, true),
    pieceCount: heap.data.getInt32(at + 16, true),
    actionCount: heap.data.getUint32(at + 20, true),
    viewer: heap.data.getInt32(at + 24, true),
    awaited: heap.data.getUint32(at + 28, true),
    offers: heap.data.getUint32(at + 32, true),
    requester: heap.data.getInt32(at + 36, true),
    firstMoveNumber: heap.data.getUint32(at + 40, true),
  });
  const read_rbk_move_info = (at) => ({
    move: heap.data.getUint32(at + 4, true),
    side: heap.data.getInt32(at + 8, true),
    flags: heap.data.getUint32(at + 12, true),
    from: heap.data.getInt32(at + 16, true),
    to: heap.data.getInt32(at + 20, true),
    piece: heap.data.getInt32(at + 24, true),
    kind: heap.data.getInt32(at + 28, true),
    captured: heap.data.getBigUint64(at + 32, true),
    capturedPiece: heap.data.getInt32(at + 40, true),
    result: heap.data.getInt32(at + 44, true),
    ending: heap.data.getInt32(at + 48, true),
    pathLength: heap.data.getUint32(at + 52, true),
    path: heap.list('uint8_t', at + 56, 24),
    notation: heap.text(at + 80),
    captureCount: heap.data.getUint32(at + 96, true),
    capturedSquares: heap.list('uint8_t', at + 100, 12),
    capturedSides: heap.list('uint8_t', at + 112, 12),
    capturedPieces: heap.list('uint8_t', at + 124, 12),
  });
  const read_rbk_node_info = (at) => ({
    flags: heap.data.getUint32(at + 4, true),
    parent: heap.data.getInt32(at + 8, true),
    next: heap.data.getInt32(at + 12, true),
    alternative: heap.data.getInt32(at + 16, true),
    ply: heap.data.getUint32(at + 20, true),
    moveNumber: heap.data.getUint32(at + 24, true),
  });
  const read_rbk_playout = (at) => ({
    result: heap.data.getInt32(at + 4, true),
    ending: heap.data.getInt32(at + 8, true),
    plies: heap.data.getUint32(at + 12, true),
  });
  const read_rbk_bookmark = (at) => ({
    games: heap.data.getUint32(at + 4, true),
    lines: heap.data.getUint32(at + 8, true),
    columns: heap.data.getUint32(at + 12, true),
    offset: heap.data.getBigUint64(at + 16, true),
    recordStart: heap.data.getBigUint64(at + 24, true),
    recordEnd: heap.data.getBigUint64(at + 32, true),
    hint: heap.data.getBigUint64(at + 40, true),
  });
  const read_rbk_search_info = (at) => ({
    done: heap.data.getUint32(at + 4, true),
    nodes: heap.data.getBigUint64(at + 8, true),
    depth: heap.data.getUint32(at + 16, true),
    lines: heap.data.getUint32(at + 20, true),
  });
  const read_rbk_search_line = (at) => ({
    move: heap.data.getUint32(at + 4, true),
    score: heap.data.getInt32(at + 8, true),
    mate: heap.data.getInt32(at + 12, true),
    expected: heap.data.getUint32(at + 16, true),
    depth: heap.data.getUint32(at + 20, true),
  });
  const read_rbk_mastery_info = (at) => ({
    flags: heap.data.getUint32(at + 4, true),
    turn: heap.data.getUint32(at + 8, true),
    players: heap.data.getUint16(at + 12, true),
    turnPlayer: heap.data.getUint16(at + 14, true),
    isOver: heap.data.getUint16(at + 16, true),
    winner: heap.data.getUint16(at + 18, true),
    isView: heap.data.getUint16(at + 20, true),
    viewer: heap.data.getUint16(at + 22, true),
    droppedEvents: heap.data.getUint32(at + 24, true),
  });
  const read_rbk_ability = (at) => ({
    id: heap.data.getUint32(at + 4, true),
    holder: heap.data.getUint32(at + 8, true),
    card: heap.data.getUint32(at + 12, true),
    tag: heap.data.getUint32(at + 16, true),
    amount: heap.data.getInt32(at + 20, true),
    needsCount: heap.data.getInt32(at + 24, true),
    uses: heap.data.getUint32(at + 28, true),
    withFlags: heap.data.getUint32(at + 32, true),
    withoutFlags: heap.data.getUint32(at + 36, true),
    kind: heap.data.getUint16(at + 40, true),
    flags: heap.data.getUint16(at + 42, true),
    label: heap.data.getUint16(at + 44, true),
    mastery: heap.data.getUint16(at + 46, true),
    controller: heap.data.getUint16(at + 48, true),
    zone: heap.data.getUint16(at + 50, true),
    duration: heap.data.getUint16(at + 52, true),
    event: heap.data.getUint16(at + 54, true),
    subject: heap.data.getUint16(at + 56, true),
    agent: heap.data.getUint16(at + 58, true),
    type: heap.data.getUint16(at + 60, true),
    subtype: heap.data.getUint16(at + 62, true),
    except: heap.data.getUint16(at + 64, true),
    about: heap.data.getUint16(at + 66, true),
    from: heap.data.getUint16(at + 68, true),
    to: heap.data.getUint16(at + 70, true),
    needsBonus: heap.data.getUint16(at + 72, true),
    needsMastery: heap.data.getUint16(at + 74, true),
    needsCounter: heap.data.getUint16(at + 76, true),
    needsFacing: heap.data.getUint16(at + 78, true),
    needsMarker: heap.data.getUint16(at + 80, true),
    cardCounter: heap.data.getUint16(at + 82, true),
    destination: heap.data.getUint16(at + 84, true),
    modes: heap.data.getUint16(at + 86, true),
    source: heap.data.getUint32(at + 88, true),
    stats: heap.data.getUint16(at + 92, true),
    per: heap.data.getUint16(at + 94, true),
    counter: heap.data.getUint16(at + 96, true),
    needsLevel: heap.data.getUint16(at + 98, true),
    needsShared: heap.data.getUint16(at + 100, true),
    whoseTurn: heap.data.getUint16(at + 102, true),
    givenZone: heap.data.getUint16(at + 104, true),
    givenWho: heap.data.getUint16(at + 106, true),
    givenType: heap.data.getUint16(at + 108, true),
    givenMarker: heap.data.getUint16(at + 110, true),
    leastTargets: heap.data.getUint16(at + 112, true),
    mostTargets: heap.data.getUint16(at + 114, true),
    targetWho: heap.data.getUint16(at + 116, true),
    targetZone: heap.data.getUint16(at + 118, true),
    targetType: heap.data.getUint16(at + 120, true),
    targetExcept: heap.data.getUint16(at + 122, true),
  });
  const read_rbk_card = (at) => ({
    id: heap.data.getUint32(at + 4, true),
    alias: heap.data.getUint32(at + 8, true),
    tag: heap.data.getUint32(at + 12, true),
    cost: heap.data.getInt32(at + 16, true),
    power: heap.data.getInt32(at + 20, true),
    life: heap.data.getInt32(at + 24, true),
    damage: heap.data.getInt32(at + 28, true),
    name: heap.data.getUint16(at + 32, true),
    element: heap.data.getUint16(at + 34, true),
    types: [heap.data.getUint16(at + 36 + 0, true), heap.data.getUint16(at + 36 + 2, true), heap.data.getUint16(at + 36 + 4, true), heap.data.getUint16(at + 36 + 6, true)],
    subtypes: [heap.data.getUint16(at + 44 + 0, true), heap.data.getUint16(at + 44 + 2, true), heap.data.getUint16(at + 44 + 4, true), heap.data.getUint16(at + 44 + 6, true), heap.data.getUint16(at + 44 + 8, true), heap.data.getUint16(at + 44 + 10, true)],
    owner: heap.data.getUint16(at + 56, true),
    controller: heap.data.getUint16(at + 58, true),
    zone: heap.data.getUint16(at + 60, true),
    flags: heap.data.getUint16(at + 62, true),
    masteryIcon: heap.data.getUint16(at + 64, true),
    directionIcons: heap.data.getUint16(at + 66, true),
    level: heap.data.getInt32(at + 68, true),
    durability: heap.data.getInt32(at + 72, true),
    classes: [heap.data.getUint16(at + 76 + 0, true), heap.data.getUint16(at + 76 + 2, true), heap.data.getUint16(at + 76 + 4, true)],
    moreElements: [heap.data.getUint16(at + 82 + 0, true), heap.data.getUint16(at + 82 + 2, true), heap.data.getUint16(at + 82 + 4, true)],
    back: heap.data.getUint16(at + 88, true),
    printed: heap.data.getUint16(at + 90, true),
    speed: heap.data.getUint16(at + 92, true),
    states: heap.data.getUint16(at + 94, true),
  });
  const read_rbk_decision = (at) => ({
    id: heap.data.getUint32(at + 4, true),
    entry: heap.data.getUint32(at + 8, true),
    tag: heap.data.getUint32(at + 12, true),
    least: heap.data.getUint32(at + 16, true),
    most: heap.data.getUint32(at + 20, true),
    kind: heap.data.getUint16(at + 24, true),
    player: heap.data.getUint16(at + 26, true),
    label: heap.data.getUint16(at + 28, true),
    isHost: heap.data.getUint16(at + 30, true),
    card: heap.data.getUint32(at + 32, true),
  });
  const read_rbk_event_kind = (at) => ({
    flags: heap.data.getUint32(at + 4, true),
    isAction: heap.data.getUint16(at + 8, true),
    canTrigger: heap.data.getUint16(at + 10, true),
    from: heap.data.getUint16(at + 12, true),
    to: heap.data.getUint16(at + 14, true),
  });
  const read_rbk_event = (at) => ({
    id: heap.data.getUint32(at + 4, true),
    card: heap.data.getUint32(at + 8, true),
    source: heap.data.getUint32(at + 12, true),
    target: heap.data.getUint32(at + 16, true),
    entry: heap.data.getUint32(at + 20, true),
    amount: heap.data.getInt32(at + 24, true),
    flags: heap.data.getUint32(at + 28, true),
    tag: heap.data.getUint32(at + 32, true),
    ability: heap.data.getUint32(at + 36, true),
    attack: heap.data.getUint32(at + 40, true),
    formerAlias: heap.data.getUint32(at + 44, true),
    causeEntry: heap.data.getUint32(at + 48, true),
    causeEvent: heap.data.getUint32(at + 52, true),
    kind: heap.data.getUint16(at + 56, true),
    player: heap.data.getUint16(at + 58, true),
    from: heap.data.getUint16(at + 60, true),
    to: heap.data.getUint16(at + 62, true),
    counter: heap.data.getUint16(at + 64, true),
    mastery: heap.data.getUint16(at + 66, true),
    label: heap.data.getUint16(at + 68, true),
    cause: heap.data.getUint16(at + 70, true),
    cardName: heap.data.getUint16(at + 72, true),
    sourceName: heap.data.getUint16(at + 74, true),
    targetName: heap.data.getUint16(at + 76, true),
    causeLabel: heap.data.getUint16(at + 78, true),
  });
  const read_rbk_attack = (at) => ({
    id: heap.data.getUint32(at + 4, true),
    attacker: heap.data.getUint32(at + 8, true),
    power: heap.data.getInt32(at + 12, true),
    bonus: heap.data.getInt32(at + 16, true),
    isDealt: heap.data.getUint32(at + 20, true),
  });
  const read_rbk_entry = (at) => ({
    id: heap.data.getUint32(at + 4, true),
    source: heap.data.getUint32(at + 8, true),
    target: heap.data.getUint32(at + 12, true),
    ability: heap.data.getUint32(at + 16, true),
    tag: heap.data.getUint32(at + 20, true),
    amount: heap.data.getInt32(at + 24, true),
    uses: heap.data.getUint32(at + 28, true),
    masteryId: heap.data.getUint32(at + 32, true),
    kind: heap.data.getUint16(at + 36, true),
    controller: heap.data.getUint16(at + 38, true),
    flags: heap.data.getUint16(at + 40, true),
    mode: heap.data.getUint16(at + 42, true),
    label: heap.data.getUint16(at + 44, true),
    sourceName: heap.data.getUint16(at + 46, true),
    mastery: heap.data.getUint16(at + 48, true),
    modes: heap.data.getUint16(at + 50, true),
    leastTargets: heap.data.getUint16(at + 52, true),
    mostTargets: heap.data.getUint16(at + 54, true),
    targetWho: heap.data.getUint16(at + 56, true),
    targetZone: heap.data.getUint16(at + 58, true),
    targetType: heap.data.getUint16(at + 60, true),
    targetExcept: heap.data.getUint16(at + 62, true),
    chosenModes: heap.data.getUint32(at + 64, true),
  });
  const read_rbk_target = (at) => ({
    card: heap.data.getUint32(at + 4, true),
    entry: heap.data.getUint32(at + 8, true),
    mode: heap.data.getUint16(at + 12, true),
    group: heap.data.getUint16(at + 14, true),
  });
  const read_rbk_definition = (at) => ({
    name: heap.data.getUint16(at + 4, true),
    className: heap.data.getUint16(at + 6, true),
    type: heap.data.getUint16(at + 8, true),
    direction: heap.data.getUint16(at + 10, true),
  });
  const read_rbk_player = (at) => ({
    champion: heap.data.getUint32(at + 4, true),
    masteryId: heap.data.getUint32(at + 8, true),
    name: heap.data.getUint16(at + 12, true),
    mastery: heap.data.getUint16(at + 14, true),
    direction: heap.data.getUint16(at + 16, true),
    hasLost: heap.data.getUint16(at + 18, true),
  });
  const read_rbk_stats = (at) => ({
    stats: heap.data.getUint32(at + 4, true),
    power: heap.data.getInt32(at + 8, true),
    life: heap.data.getInt32(at + 12, true),
    cost: heap.data.getInt32(at + 16, true),
    level: heap.data.getInt32(at + 20, true),
    price: heap.data.getInt32(at + 24, true),
    reserve: heap.data.getInt32(at + 28, true),
    memory: heap.data.getInt32(at + 32, true),
    durability: heap.data.getInt32(at + 36, true),
  });
  const read_rbk_stop = (at) => ({
    entry: heap.data.getUint32(at + 4, true),
    ability: heap.data.getUint32(at + 8, true),
    source: heap.data.getUint32(at + 12, true),
    tag: heap.data.getUint32(at + 16, true),
    stage: heap.data.getUint32(at + 20, true),
    kind: heap.data.getUint16(at + 24, true),
    player: heap.data.getUint16(at + 26, true),
    cause: heap.data.getUint16(at + 28, true),
    label: heap.data.getUint16(at + 30, true),
  });
  const read_rbk_statement = (at) => ({
    line: heap.data.getUint32(at + 4, true),
    parent: heap.data.getUint32(at + 8, true),
    next: heap.data.getUint32(at + 12, true),
    flags: heap.data.getUint32(at + 16, true),
  });
  const read_rbk_turn = (at) => ({
    phase: heap.data.getUint16(at + 4, true),
    nextPhase: heap.data.getUint16(at + 6, true),
    nextPlayer: heap.data.getUint16(at + 8, true),
    isDistorted: heap.data.getUint16(at + 10, true),
  });
  const read_rbk_known_card = (at) => ({
    card: heap.data.getUint32(at + 4, true),
    firstPlace: heap.data.getUint32(at + 8, true),
    lastPlace: heap.data.getUint32(at + 12, true),
    name: heap.data.getUint16(at + 16, true),
    owner: heap.data.getUint16(at + 18, true),
    zone: heap.data.getUint16(at + 20, true),
    otherZone: heap.data.getUint16(at + 22, true),
  });
  const read_rbk_deck_row = (at) => ({
    part: heap.data.getUint32(at + 4, true),
    copies: heap.data.getUint32(at + 8, true),
    line: heap.data.getUint32(at + 12, true),
    definition: heap.data.getUint32(at + 16, true),
  });
  const read_rbk_duel_info = (at) => ({
    moves: heap.data.getUint32(at + 4, true),
    undoable: heap.data.getUint32(at + 8, true),
    halfMade: heap.data.getUint32(at + 12, true),
    picks: heap.data.getUint32(at + 16, true),
    lastEvent: heap.data.getUint32(at + 20, true),
    isView: heap.data.getUint32(at + 24, true),
    viewer: heap.data.getUint32(at + 28, true),
    isRoutine: heap.data.getUint32(at + 32, true),
    isWaivable: heap.data.getUint32(at + 36, true),
  });
  const read_rbk_duel_move_info = (at) => ({
    move: heap.data.getUint32(at + 4, true),
    kind: heap.data.getUint32(at + 8, true),
    player: heap.data.getUint32(at + 12, true),
    decision: heap.data.getUint32(at + 16, true),
    card: heap.data.getUint32(at + 20, true),
    ability: heap.data.getUint32(at + 24, true),
    option: heap.data.getUint32(at + 28, true),
  });
  const read_rbk_duel_outcome = (at) => ({
    result: heap.data.getInt32(at + 4, true),
    ending: heap.data.getInt32(at + 8, true),
    moves: heap.data.getUint32(at + 12, true),
  });
  const read_rbk_duel_search_info = (at) => ({
    done: heap.data.getUint32(at + 4, true),
    nodes: heap.data.getBigUint64(at + 8, true),
    lines: heap.data.getUint32(at + 16, true),
  });
  const read_rbk_duel_search_line = (at) => ({
    move: heap.data.getUint32(at + 4, true),
    expected: heap.data.getUint32(at + 8, true),
    samples: heap.data.getUint32(at + 12, true),
  });
  const read_rbk_sashay_advice = (at) => ({
    openFiles: heap.data.getUint32(at + 4, true),
    exposed: heap.data.getBigUint64(at + 8, true),
  });
  return {
    rbk_version_string() {
      heap.begin();
      return heap.text(c.rbk_version_string());
    },
    rbk_status_key(status) {
      heap.begin();
      status = int32_t('status', status);
      return heap.text(c.rbk_status_key(status));
    },
    rbk_status_message(status) {
      heap.begin();
      status = int32_t('status', status);
      return heap.text(c.rbk_status_message(status));
    },
    rbk_system_key(system) {
      heap.begin();
      system = int32_t('system', system);
      return heap.text(c.rbk_system_key(system));
    },
    rbk_random_below(state, bound) {
      heap.begin();
      state = heap.put('uint64_t', 'state', state);
      bound = uint32_t('bound', bound);
      return [c.rbk_random_below(state, bound) >>> 0, heap.data.getBigUint64(state, true)];
    },
    rbk_space_length(text) {
      heap.begin();
      text = heap.putArray('char', 'text', text);
      return c.rbk_space_length(text.address, text.length) >>> 0;
    },
    rbk_side_key(side) {
      heap.begin();
      side = int32_t('side', side);
      return heap.text(c.rbk_side_key(side));
    },
    rbk_result_key(result) {
      heap.begin();
      result = int32_t('result', result);
      return heap.text(c.rbk_result_key(result));
    },
    rbk_ending_key(ending) {
      heap.begin();
      ending = int32_t('ending', ending);
      return heap.text(c.rbk_ending_key(ending));
    },
    rbk_game_free(game) {
      heap.begin();
      game = uint32_t('game', game);
      c.rbk_game_free(game);
    },
    rbk_game_clone(game) {
      heap.begin();
      game = uint32_t('game', game);
      const copy = heap.blank('uint32_t');
      heap.check(c.rbk_game_clone(game, copy, heap.error));
      return heap.data.getUint32(copy, true);
    },
    rbk_game_view(game, viewer) {
      heap.begin();
      game = uint32_t('game', game);
      viewer = int32_t('viewer', viewer);
      const view = heap.blank('uint32_t');
      heap.check(c.rbk_game_view(game, viewer, view, heap.error));
      return heap.data.getUint32(view, true);
    },
    rbk_game_check_no_viewer(game) {
      heap.begin();
      game = uint32_t('game', game);
      heap.check(c.rbk_game_check_no_viewer(game, heap.error));
    },
    rbk_game_sample(view, seed, world) {
      heap.begin();
      view = uint32_t('view', view);
      seed = uint64_t('seed', seed);
      world = uint32_t('world', world);
      heap.check(c.rbk_game_sample(view, seed, world, heap.error));
    },
    rbk_game_set_position(game, text) {
      heap.begin();
      game = uint32_t('game', game);
      text = heap.putText('text', text);
      heap.check(c.rbk_game_set_position(game, text, heap.error));
    },
    rbk_game_reset(game, random) {
      heap.begin();
      game = uint32_t('game', game);
      random = heap.put('uint64_t', 'random', random);
      heap.check(c.rbk_game_reset(game, random));
      return heap.data.getBigUint64(random, true);
    },
    rbk_game_get_info(game) {
      heap.begin();
      game = uint32_t('game', game);
      const info = heap.blank('rbk_game_info');
      heap.check(c.rbk_game_get_info(game, info));
      return read_rbk_game_info(info);
    },
    rbk_game_turn(game) {
      heap.begin();
      game = uint32_t('game', game);
      return c.rbk_game_turn(game);
    },
    rbk_game_plies(game) {
      heap.begin();
      game = uint32_t('game', game);
      return c.rbk_game_plies(game) >>> 0;
    },
    rbk_game_quiet_plies(game) {
      heap.begin();
      game = uint32_t('game', game);
      return c.rbk_game_quiet_plies(game) >>> 0;
    },
    rbk_game_result(game) {
      heap.begin();
      game = uint32_t('game', game);
      return c.rbk_game_result(game);
    },
    rbk_game_ending(game) {
      heap.begin();
      game = uint32_t('game', game);
      return c.rbk_game_ending(game);
    },
    rbk_game_revision(game) {
      heap.begin();
      game = uint32_t('game', game);
      return BigInt.asUintN(64, c.rbk_game_revision(game));
    },
    rbk_game_hash(game) {
      heap.begin();
      game = uint32_t('game', game);
      return BigInt.asUintN(64, c.rbk_game_hash(game));
    },
    rbk_game_piece_at(game, viewer, square) {
      heap.begin();
      game = uint32_t('game', game);
      viewer = int32_t('viewer', viewer);
      square = int32_t('square', square);
      const side = heap.blank('int32_t');
      return [c.rbk_game_piece_at(game, viewer, square, side), heap.data.getInt32(side, true)];
    },
    rbk_game_list_pieces(game, viewer) {
      heap.begin();
      game = uint32_t('game', game);
      viewer = int32_t('viewer', viewer);
      return heap.fill('uint64_t', (buffer, capacity, needed) => c.rbk_game_list_pieces(game, viewer, buffer, capacity, needed), { viewer });
    },
    rbk_game_piece_name(game, piece) {
      heap.begin();
      game = uint32_t('game', game);
      piece = int32_t('piece', piece);
      return heap.text(c.rbk_game_piece_name(game, piece));
    },
    rbk_game_piece_letter(game, piece) {
      heap.begin();
      game = uint32_t('game', game);
      piece = int32_t('piece', piece);
      return c.rbk_game_piece_letter(game, piece);
    },
    rbk_game_write_position(game, viewer) {
      heap.begin();
      game = uint32_t('game', game);
      viewer = int32_t('viewer', viewer);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_game_write_position(game, viewer, buffer, capacity, needed), { viewer });
    },
    rbk_game_write_options(game) {
      heap.begin();
      game = uint32_t('game', game);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_game_write_options(game, buffer, capacity, needed));
    },
    rbk_game_describe_result(game) {
      heap.begin();
      game = uint32_t('game', game);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_game_describe_result(game, buffer, capacity, needed));
    },
    rbk_game_make_move(game, from, to, flags) {
      heap.begin();
      game = uint32_t('game', game);
      from = int32_t('from', from);
      to = int32_t('to', to);
      flags = uint32_t('flags', flags);
      return c.rbk_game_make_move(game, from, to, flags) >>> 0;
    },
    rbk_game_split_move(game, move) {
      heap.begin();
      game = uint32_t('game', game);
      move = uint32_t('move', move);
      const from = heap.blank('int32_t');
      const to = heap.blank('int32_t');
      const flags = heap.blank('uint32_t');
      heap.check(c.rbk_game_split_move(game, move, from, to, flags), { move });
      return [heap.data.getInt32(from, true), heap.data.getInt32(to, true), heap.data.getUint32(flags, true)];
    },
    rbk_game_read_move(game, text) {
      heap.begin();
      game = uint32_t('game', game);
      text = heap.putText('text', text);
      const move = heap.blank('uint32_t');
      heap.check(c.rbk_game_read_move(game, text, move, heap.error));
      return heap.data.getUint32(move, true);
    },
    rbk_game_write_move(game, move) {
      heap.begin();
      game = uint32_t('game', game);
      move = uint32_t('move', move);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_game_write_move(game, move, buffer, capacity, needed), { move });
    },
    rbk_game_list_moves(game) {
      heap.begin();
      game = uint32_t('game', game);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_game_list_moves(game, buffer, capacity, needed));
    },
    rbk_game_destinations(game, from) {
      heap.begin();
      game = uint32_t('game', game);
      from = int32_t('from', from);
      return BigInt.asUintN(64, c.rbk_game_destinations(game, from));
    },
    rbk_game_check(game, move) {
      heap.begin();
      game = uint32_t('game', game);
      move = uint32_t('move', move);
      const preview = heap.blank('rbk_move_info');
      heap.check(c.rbk_game_check(game, move, preview, heap.error));
      return read_rbk_move_info(preview);
    },
    rbk_game_play(game, move) {
      heap.begin();
      game = uint32_t('game', game);
      move = uint32_t('move', move);
      heap.check(c.rbk_game_play(game, move, heap.error));
    },
    rbk_game_play_text(game, text) {
      heap.begin();
      game = uint32_t('game', game);
      text = heap.putText('text', text);
      heap.check(c.rbk_game_play_text(game, text, heap.error));
    },
    rbk_game_submit(game, side, move, revision) {
      heap.begin();
      game = uint32_t('game', game);
      side = int32_t('side', side);
      move = uint32_t('move', move);
      revision = uint64_t('revision', revision);
      heap.check(c.rbk_game_submit(game, side, move, revision, heap.error));
    },
    rbk_game_get_move(game, ply) {
      heap.begin();
      game = uint32_t('game', game);
      ply = uint32_t('ply', ply);
      const info = heap.blank('rbk_move_info');
      heap.check(c.rbk_game_get_move(game, ply, info), { ply });
      return read_rbk_move_info(info);
    },
    rbk_game_describe_move(game, info) {
      heap.begin();
      game = uint32_t('game', game);
      info = heap.put('rbk_move_info', 'info', info);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_game_describe_move(game, info, buffer, capacity, needed));
    },
    rbk_game_undo(game) {
      heap.begin();
      game = uint32_t('game', game);
      heap.check(c.rbk_game_undo(game, heap.error));
    },
    rbk_game_offer_draw(game, side) {
      heap.begin();
      game = uint32_t('game', game);
      side = int32_t('side', side);
      heap.check(c.rbk_game_offer_draw(game, side, heap.error));
    },
    rbk_game_accept_draw(game, side) {
      heap.begin();
      game = uint32_t('game', game);
      side = int32_t('side', side);
      heap.check(c.rbk_game_accept_draw(game, side, heap.error));
    },
    rbk_game_resign(game, side) {
      heap.begin();
      game = uint32_t('game', game);
      side = int32_t('side', side);
      heap.check(c.rbk_game_resign(game, side, heap.error));
    },
    rbk_game_end(game, result, ending) {
      heap.begin();
      game = uint32_t('game', game);
      result = int32_t('result', result);
      ending = int32_t('ending', ending);
      heap.check(c.rbk_game_end(game, result, ending, heap.error));
    },
    rbk_game_has_annotations(game) {
      heap.begin();
      game = uint32_t('game', game);
      return c.rbk_game_has_annotations(game);
    },
    rbk_game_clear_annotations(game) {
      heap.begin();
      game = uint32_t('game', game);
      heap.check(c.rbk_game_clear_annotations(game));
    },
    rbk_game_get_node(game, node) {
      heap.begin();
      game = uint32_t('game', game);
      node = int32_t('node', node);
      const info = heap.blank('rbk_node_info');
      heap.check(c.rbk_game_get_node(game, node, info), { node });
      return read_rbk_node_info(info);
    },
    rbk_game_get_node_move(game, node) {
      heap.begin();
      game = uint32_t('game', game);
      node = int32_t('node', node);
      const info = heap.blank('rbk_move_info');
      heap.check(c.rbk_game_get_node_move(game, node, info), { node });
      return read_rbk_move_info(info);
    },
    rbk_game_clone_at(game, node) {
      heap.begin();
      game = uint32_t('game', game);
      node = int32_t('node', node);
      const copy = heap.blank('uint32_t');
      heap.check(c.rbk_game_clone_at(game, node, copy, heap.error));
      return heap.data.getUint32(copy, true);
    },
    rbk_game_write_comment(game, node, place) {
      heap.begin();
      game = uint32_t('game', game);
      node = int32_t('node', node);
      place = int32_t('place', place);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_game_write_comment(game, node, place, buffer, capacity, needed), { node, place });
    },
    rbk_game_set_comment(game, node, place, text) {
      heap.begin();
      game = uint32_t('game', game);
      node = int32_t('node', node);
      place = int32_t('place', place);
      text = heap.putText('text', text);
      heap.check(c.rbk_game_set_comment(game, node, place, text, heap.error));
    },
    rbk_game_list_glyphs(game, node) {
      heap.begin();
      game = uint32_t('game', game);
      node = int32_t('node', node);
      return heap.fill('uint8_t', (buffer, capacity, needed) => c.rbk_game_list_glyphs(game, node, buffer, capacity, needed), { node });
    },
    rbk_game_set_glyphs(game, node, glyphs) {
      heap.begin();
      game = uint32_t('game', game);
      node = int32_t('node', node);
      glyphs = heap.putArray('uint8_t', 'glyphs', glyphs);
      heap.check(c.rbk_game_set_glyphs(game, node, glyphs.address, glyphs.length, heap.error));
    },
    rbk_game_add_move(game, node, move) {
      heap.begin();
      game = uint32_t('game', game);
      node = int32_t('node', node);
      move = uint32_t('move', move);
      const added = heap.blank('int32_t');
      heap.check(c.rbk_game_add_move(game, node, move, added, heap.error));
      return heap.data.getInt32(added, true);
    },
    rbk_game_promote_variation(game, node) {
      heap.begin();
      game = uint32_t('game', game);
      node = int32_t('node', node);
      const promoted = heap.blank('int32_t');
      heap.check(c.rbk_game_promote_variation(game, node, promoted, heap.error));
      return heap.data.getInt32(promoted, true);
    },
    rbk_game_delete_variation(game, node) {
      heap.begin();
      game = uint32_t('game', game);
      node = int32_t('node', node);
      heap.check(c.rbk_game_delete_variation(game, node, heap.error));
    },
    rbk_game_write_mask(game) {
      heap.begin();
      game = uint32_t('game', game);
      return heap.fill('uint8_t', (buffer, capacity, needed) => c.rbk_game_write_mask(game, buffer, capacity, needed));
    },
    rbk_game_write_planes(game, viewer, flags) {
      heap.begin();
      game = uint32_t('game', game);
      viewer = int32_t('viewer', viewer);
      flags = uint32_t('flags', flags);
      return heap.fill('uint8_t', (buffer, capacity, needed) => c.rbk_game_write_planes(game, viewer, flags, buffer, capacity, needed), { viewer, flags });
    },
    rbk_game_turned_move(game, move) {
      heap.begin();
      game = uint32_t('game', game);
      move = uint32_t('move', move);
      return c.rbk_game_turned_move(game, move) >>> 0;
    },
    rbk_game_write_turned_mask(game) {
      heap.begin();
      game = uint32_t('game', game);
      return heap.fill('uint8_t', (buffer, capacity, needed) => c.rbk_game_write_turned_mask(game, buffer, capacity, needed));
    },
    rbk_game_playout(game, random, maxPlies) {
      heap.begin();
      game = uint32_t('game', game);
      random = heap.put('uint64_t', 'random', random);
      maxPlies = uint32_t('maxPlies', maxPlies);
      const playout = heap.blank('rbk_playout');
      heap.check(c.rbk_game_playout(game, random, maxPlies, playout, heap.error));
      return [heap.data.getBigUint64(random, true), read_rbk_playout(playout)];
    },
    rbk_game_perft(game, depth) {
      heap.begin();
      game = uint32_t('game', game);
      depth = uint32_t('depth', depth);
      const count = heap.blank('uint64_t');
      heap.check(c.rbk_game_perft(game, depth, count, heap.error));
      return heap.data.getBigUint64(count, true);
    },
    rbk_game_step_batch(games, batch) {
      heap.begin();
      games = heap.putArray('uint32_t', 'games', games);
      batch = heap.put('rbk_batch', 'batch', batch);
      heap.check(c.rbk_game_step_batch(games.address, games.length, batch, heap.error));
    },
    rbk_game_write_record(game, viewer) {
      heap.begin();
      game = uint32_t('game', game);
      viewer = int32_t('viewer', viewer);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_game_write_record(game, viewer, buffer, capacity, needed, heap.error));
    },
    rbk_game_load_record(game, text, offset) {
      heap.begin();
      game = uint32_t('game', game);
      text = heap.putArray('char', 'text', text);
      offset = heap.put('uint32_t', 'offset', offset);
      heap.check(c.rbk_game_load_record(game, text.address, text.length, offset, heap.error));
      return heap.data.getUint32(offset, true);
    },
    rbk_game_warning_count(game) {
      heap.begin();
      game = uint32_t('game', game);
      return c.rbk_game_warning_count(game) >>> 0;
    },
    rbk_game_get_warning(game, index) {
      heap.begin();
      game = uint32_t('game', game);
      index = uint32_t('index', index);
      const warning = heap.blank('rbk_error');
      heap.check(c.rbk_game_get_warning(game, index, warning), { index });
      return read_rbk_error(warning);
    },
    rbk_skip_game(bytes, bookmark) {
      heap.begin();
      bytes = heap.putArray('uint8_t', 'bytes', bytes);
      bookmark = heap.put('rbk_bookmark', 'bookmark', bookmark);
      heap.check(c.rbk_skip_game(bytes.address, bytes.length, bookmark, heap.error));
      return read_rbk_bookmark(bookmark);
    },
    rbk_game_write_save(game, viewer) {
      heap.begin();
      game = uint32_t('game', game);
      viewer = int32_t('viewer', viewer);
      return heap.fill('uint8_t', (buffer, capacity, needed) => c.rbk_game_write_save(game, viewer, buffer, capacity, needed), { viewer });
    },
    rbk_game_load_save(game, bytes) {
      heap.begin();
      game = uint32_t('game', game);
      bytes = heap.putArray('uint8_t', 'bytes', bytes);
      heap.check(c.rbk_game_load_save(game, bytes.address, bytes.length, heap.error));
    },
    rbk_game_set_tag(game, name, value) {
      heap.begin();
      game = uint32_t('game', game);
      name = heap.putText('name', name);
      value = heap.putText('value', value);
      heap.check(c.rbk_game_set_tag(game, name, value, heap.error));
    },
    rbk_game_tag(game, name) {
      heap.begin();
      game = uint32_t('game', game);
      name = heap.putText('name', name);
      return heap.text(c.rbk_game_tag(game, name));
    },
    rbk_game_tag_name(game, index) {
      heap.begin();
      game = uint32_t('game', game);
      index = uint32_t('index', index);
      return heap.text(c.rbk_game_tag_name(game, index));
    },
    rbk_bot_level_key(level) {
      heap.begin();
      level = int32_t('level', level);
      return heap.text(c.rbk_bot_level_key(level));
    },
    rbk_bot_choose_move(game, options) {
      heap.begin();
      game = uint32_t('game', game);
      options = heap.put('rbk_bot_options', 'options', options);
      const move = heap.blank('uint32_t');
      heap.check(c.rbk_bot_choose_move(game, options, move, heap.error));
      return heap.data.getUint32(move, true);
    },
    rbk_bot_answer_offer(game, side, options) {
      heap.begin();
      game = uint32_t('game', game);
      side = int32_t('side', side);
      options = heap.put('rbk_bot_options', 'options', options);
      const accepts = heap.blank('int32_t');
      heap.check(c.rbk_bot_answer_offer(game, side, options, accepts, heap.error));
      return heap.data.getInt32(accepts, true);
    },
    rbk_bot_write_setup(side, seed) {
      heap.begin();
      side = int32_t('side', side);
      seed = uint64_t('seed', seed);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_bot_write_setup(side, seed, buffer, capacity, needed), { side, seed });
    },
    rbk_search_new(memory) {
      heap.begin();
      memory = uint32_t('memory', memory);
      const search = heap.blank('uint32_t');
      heap.check(c.rbk_search_new(memory, 0, search, heap.error));
      return heap.data.getUint32(search, true);
    },
    rbk_search_free(search) {
      heap.begin();
      search = uint32_t('search', search);
      c.rbk_search_free(search);
    },
    rbk_search_clear(search) {
      heap.begin();
      search = uint32_t('search', search);
      heap.check(c.rbk_search_clear(search));
    },
    rbk_search_start(search, game, viewer, options) {
      heap.begin();
      search = uint32_t('search', search);
      game = uint32_t('game', game);
      viewer = int32_t('viewer', viewer);
      options = heap.put('rbk_search_options', 'options', options);
      heap.check(c.rbk_search_start(search, game, viewer, options, heap.error));
    },
    rbk_search_restrict(search, moves) {
      heap.begin();
      search = uint32_t('search', search);
      moves = heap.putArray('uint32_t', 'moves', moves);
      heap.check(c.rbk_search_restrict(search, moves.address, moves.length, heap.error));
    },
    rbk_search_think(search, nodes) {
      heap.begin();
      search = uint32_t('search', search);
      nodes = uint64_t('nodes', nodes);
      const info = heap.blank('rbk_search_info');
      heap.check(c.rbk_search_think(search, nodes, info), { nodes });
      return read_rbk_search_info(info);
    },
    rbk_search_get_info(search) {
      heap.begin();
      search = uint32_t('search', search);
      const info = heap.blank('rbk_search_info');
      heap.check(c.rbk_search_get_info(search, info));
      return read_rbk_search_info(info);
    },
    rbk_search_get_move(search) {
      heap.begin();
      search = uint32_t('search', search);
      const move = heap.blank('uint32_t');
      heap.check(c.rbk_search_get_move(search, move));
      return heap.data.getUint32(move, true);
    },
    rbk_search_get_line(search, index) {
      heap.begin();
      search = uint32_t('search', search);
      index = uint32_t('index', index);
      const line = heap.blank('rbk_search_line');
      heap.check(c.rbk_search_get_line(search, index, line), { index });
      return read_rbk_search_line(line);
    },
    rbk_search_list_line(search, index) {
      heap.begin();
      search = uint32_t('search', search);
      index = uint32_t('index', index);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_search_list_line(search, index, buffer, capacity, needed), { index });
    },
    rbk_search_list_beliefs(search, side) {
      heap.begin();
      search = uint32_t('search', search);
      side = int32_t('side', side);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_search_list_beliefs(search, side, buffer, capacity, needed), { side });
    },
    rbk_mastery_new(options) {
      heap.begin();
      options = heap.put('rbk_mastery_options', 'options', options);
      const table = heap.blank('uint32_t');
      heap.check(c.rbk_mastery_new(options, 0, table, heap.error));
      return heap.data.getUint32(table, true);
    },
    rbk_mastery_clone(table) {
      heap.begin();
      table = uint32_t('table', table);
      const copy = heap.blank('uint32_t');
      heap.check(c.rbk_mastery_clone(table, copy, heap.error));
      return heap.data.getUint32(copy, true);
    },
    rbk_mastery_free(table) {
      heap.begin();
      table = uint32_t('table', table);
      c.rbk_mastery_free(table);
    },
    rbk_mastery_get_info(table) {
      heap.begin();
      table = uint32_t('table', table);
      const info = heap.blank('rbk_mastery_info');
      heap.check(c.rbk_mastery_get_info(table, info));
      return read_rbk_mastery_info(info);
    },
    rbk_mastery_view(table, viewer) {
      heap.begin();
      table = uint32_t('table', table);
      viewer = uint32_t('viewer', viewer);
      const view = heap.blank('uint32_t');
      heap.check(c.rbk_mastery_view(table, viewer, view, heap.error));
      return heap.data.getUint32(view, true);
    },
    rbk_mastery_check_no_viewer(table) {
      heap.begin();
      table = uint32_t('table', table);
      heap.check(c.rbk_mastery_check_no_viewer(table, heap.error));
    },
    rbk_mastery_write_save(table) {
      heap.begin();
      table = uint32_t('table', table);
      return heap.fill('uint8_t', (buffer, capacity, needed) => c.rbk_mastery_write_save(table, buffer, capacity, needed));
    },
    rbk_mastery_load_save(table, bytes) {
      heap.begin();
      table = uint32_t('table', table);
      bytes = heap.putArray('uint8_t', 'bytes', bytes);
      heap.check(c.rbk_mastery_load_save(table, bytes.address, bytes.length, heap.error));
    },
    rbk_mastery_intern(table, text) {
      heap.begin();
      table = uint32_t('table', table);
      text = heap.putText('text', text);
      const name = heap.blank('uint16_t');
      heap.check(c.rbk_mastery_intern(table, text, name, heap.error));
      return heap.data.getUint16(name, true);
    },
    rbk_mastery_find_name(table, text) {
      heap.begin();
      table = uint32_t('table', table);
      text = heap.putText('text', text);
      return c.rbk_mastery_find_name(table, text) >>> 0;
    },
    rbk_mastery_write_name(table, name) {
      heap.begin();
      table = uint32_t('table', table);
      name = uint32_t('name', name);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_mastery_write_name(table, name, buffer, capacity, needed), { name });
    },
    rbk_ability_key(kind) {
      heap.begin();
      kind = int32_t('kind', kind);
      return heap.text(c.rbk_ability_key(kind));
    },
    rbk_mastery_add_ability(table, ability) {
      heap.begin();
      table = uint32_t('table', table);
      ability = heap.put('rbk_ability', 'ability', ability);
      const id = heap.blank('uint32_t');
      heap.check(c.rbk_mastery_add_ability(table, ability, id, heap.error));
      return heap.data.getUint32(id, true);
    },
    rbk_mastery_remove_ability(table, id) {
      heap.begin();
      table = uint32_t('table', table);
      id = uint32_t('id', id);
      heap.check(c.rbk_mastery_remove_ability(table, id, heap.error));
    },
    rbk_mastery_get_ability(table, id) {
      heap.begin();
      table = uint32_t('table', table);
      id = uint32_t('id', id);
      const ability = heap.blank('rbk_ability');
      heap.check(c.rbk_mastery_get_ability(table, id, ability), { id });
      return read_rbk_ability(ability);
    },
    rbk_mastery_ability_is_active(table, ability) {
      heap.begin();
      table = uint32_t('table', table);
      ability = uint32_t('ability', ability);
      return c.rbk_mastery_ability_is_active(table, ability);
    },
    rbk_mastery_list_card_abilities(table, card) {
      heap.begin();
      table = uint32_t('table', table);
      card = uint32_t('card', card);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_card_abilities(table, card, buffer, capacity, needed), { card });
    },
    rbk_mastery_list_mastery_abilities(table, player) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_mastery_abilities(table, player, buffer, capacity, needed), { player });
    },
    rbk_mastery_list_effects(table, player) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_effects(table, player, buffer, capacity, needed), { player });
    },
    rbk_zone_key(zone) {
      heap.begin();
      zone = int32_t('zone', zone);
      return heap.text(c.rbk_zone_key(zone));
    },
    rbk_mastery_add_card(table, card) {
      heap.begin();
      table = uint32_t('table', table);
      card = heap.put('rbk_card', 'card', card);
      const id = heap.blank('uint32_t');
      heap.check(c.rbk_mastery_add_card(table, card, id, heap.error));
      return heap.data.getUint32(id, true);
    },
    rbk_mastery_set_card(table, card) {
      heap.begin();
      table = uint32_t('table', table);
      card = heap.put('rbk_card', 'card', card);
      heap.check(c.rbk_mastery_set_card(table, card, heap.error));
    },
    rbk_mastery_get_card(table, id) {
      heap.begin();
      table = uint32_t('table', table);
      id = uint32_t('id', id);
      const card = heap.blank('rbk_card');
      heap.check(c.rbk_mastery_get_card(table, id, card), { id });
      return read_rbk_card(card);
    },
    rbk_mastery_card_is(table, card, trait) {
      heap.begin();
      table = uint32_t('table', table);
      card = uint32_t('card', card);
      trait = uint32_t('trait', trait);
      return c.rbk_mastery_card_is(table, card, trait);
    },
    rbk_mastery_find_card(table, viewer, alias) {
      heap.begin();
      table = uint32_t('table', table);
      viewer = uint32_t('viewer', viewer);
      alias = uint32_t('alias', alias);
      return c.rbk_mastery_find_card(table, viewer, alias) >>> 0;
    },
    rbk_mastery_count_cards(table, player, zone) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      zone = uint32_t('zone', zone);
      return c.rbk_mastery_count_cards(table, player, zone) >>> 0;
    },
    rbk_mastery_list_cards(table, player, zone) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      zone = uint32_t('zone', zone);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_cards(table, player, zone, buffer, capacity, needed), { player, zone });
    },
    rbk_mastery_shuffle(table, player, seed) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      seed = uint64_t('seed', seed);
      heap.check(c.rbk_mastery_shuffle(table, player, seed, heap.error));
    },
    rbk_mastery_count_counters(table, place, id, counter) {
      heap.begin();
      table = uint32_t('table', table);
      place = uint32_t('place', place);
      id = uint32_t('id', id);
      counter = uint32_t('counter', counter);
      return c.rbk_mastery_count_counters(table, place, id, counter);
    },
    rbk_mastery_list_counters(table, place, id) {
      heap.begin();
      table = uint32_t('table', table);
      place = uint32_t('place', place);
      id = uint32_t('id', id);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_counters(table, place, id, buffer, capacity, needed), { place, id });
    },
    rbk_mastery_set_counters(table, place, id, counter, count) {
      heap.begin();
      table = uint32_t('table', table);
      place = uint32_t('place', place);
      id = uint32_t('id', id);
      counter = uint32_t('counter', counter);
      count = int32_t('count', count);
      heap.check(c.rbk_mastery_set_counters(table, place, id, counter, count, heap.error));
    },
    rbk_mastery_check_attack(table, attacker, weapon, target) {
      heap.begin();
      table = uint32_t('table', table);
      attacker = uint32_t('attacker', attacker);
      weapon = uint32_t('weapon', weapon);
      target = uint32_t('target', target);
      const tax = heap.blank('int32_t');
      heap.check(c.rbk_mastery_check_attack(table, attacker, weapon, target, tax, heap.error));
      return heap.data.getInt32(tax, true);
    },
    rbk_mastery_list_attackers(table) {
      heap.begin();
      table = uint32_t('table', table);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_attackers(table, buffer, capacity, needed));
    },
    rbk_mastery_list_compelled(table) {
      heap.begin();
      table = uint32_t('table', table);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_compelled(table, buffer, capacity, needed));
    },
    rbk_mastery_list_weapons(table, attacker) {
      heap.begin();
      table = uint32_t('table', table);
      attacker = uint32_t('attacker', attacker);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_weapons(table, attacker, buffer, capacity, needed), { attacker });
    },
    rbk_mastery_list_attack_targets(table, attacker, weapon) {
      heap.begin();
      table = uint32_t('table', table);
      attacker = uint32_t('attacker', attacker);
      weapon = uint32_t('weapon', weapon);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_attack_targets(table, attacker, weapon, buffer, capacity, needed), { attacker, weapon });
    },
    rbk_mastery_check_retaliation(table, unit) {
      heap.begin();
      table = uint32_t('table', table);
      unit = uint32_t('unit', unit);
      heap.check(c.rbk_mastery_check_retaliation(table, unit, heap.error));
    },
    rbk_mastery_list_loaded(table, object) {
      heap.begin();
      table = uint32_t('table', table);
      object = uint32_t('object', object);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_loaded(table, object, buffer, capacity, needed), { object });
    },
    rbk_cards_compile(text, flags) {
      heap.begin();
      text = heap.putArray('char', 'text', text);
      flags = uint32_t('flags', flags);
      const cards = heap.blank('uint32_t');
      heap.check(c.rbk_cards_compile(text.address, text.length, flags, 0, cards, heap.error));
      return heap.data.getUint32(cards, true);
    },
    rbk_cards_free(cards) {
      heap.begin();
      cards = uint32_t('cards', cards);
      c.rbk_cards_free(cards);
    },
    rbk_cards_list_definitions(cards) {
      heap.begin();
      cards = uint32_t('cards', cards);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_cards_list_definitions(cards, buffer, capacity, needed));
    },
    rbk_cards_find(cards, name) {
      heap.begin();
      cards = uint32_t('cards', cards);
      name = heap.putText('name', name);
      return c.rbk_cards_find(cards, name) >>> 0;
    },
    rbk_cards_write_name(cards, statement) {
      heap.begin();
      cards = uint32_t('cards', cards);
      statement = uint32_t('statement', statement);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_cards_write_name(cards, statement, buffer, capacity, needed), { statement });
    },
    rbk_cards_write_text(cards, statement) {
      heap.begin();
      cards = uint32_t('cards', cards);
      statement = uint32_t('statement', statement);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_cards_write_text(cards, statement, buffer, capacity, needed), { statement });
    },
    rbk_cards_get_card(cards, statement) {
      heap.begin();
      cards = uint32_t('cards', cards);
      statement = uint32_t('statement', statement);
      const card = heap.blank('rbk_card');
      heap.check(c.rbk_cards_get_card(cards, statement, card), { statement });
      return read_rbk_card(card);
    },
    rbk_cards_spell_name(cards, name) {
      heap.begin();
      cards = uint32_t('cards', cards);
      name = uint32_t('name', name);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_cards_spell_name(cards, name, buffer, capacity, needed), { name });
    },
    rbk_cards_write_summary(cards, statement) {
      heap.begin();
      cards = uint32_t('cards', cards);
      statement = uint32_t('statement', statement);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_cards_write_summary(cards, statement, buffer, capacity, needed), { statement });
    },
    rbk_decision_key(kind) {
      heap.begin();
      kind = int32_t('kind', kind);
      return heap.text(c.rbk_decision_key(kind));
    },
    rbk_mastery_get_decision(table) {
      heap.begin();
      table = uint32_t('table', table);
      const decision = heap.blank('rbk_decision');
      heap.check(c.rbk_mastery_get_decision(table, decision));
      return read_rbk_decision(decision);
    },
    rbk_mastery_list_options(table) {
      heap.begin();
      table = uint32_t('table', table);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_options(table, buffer, capacity, needed));
    },
    rbk_mastery_describe_decision(table) {
      heap.begin();
      table = uint32_t('table', table);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_mastery_describe_decision(table, buffer, capacity, needed));
    },
    rbk_mastery_describe_option(table, index) {
      heap.begin();
      table = uint32_t('table', table);
      index = uint32_t('index', index);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_mastery_describe_option(table, index, buffer, capacity, needed), { index });
    },
    rbk_mastery_answer(table, player, options) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      options = heap.putArray('uint32_t', 'options', options);
      heap.check(c.rbk_mastery_answer(table, player, options.address, options.length, heap.error));
    },
    rbk_mastery_choose(table, player, option) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      option = uint32_t('option', option);
      heap.check(c.rbk_mastery_choose(table, player, option, heap.error));
    },
    rbk_mastery_ask(table, question, options) {
      heap.begin();
      table = uint32_t('table', table);
      question = heap.put('rbk_decision', 'question', question);
      options = heap.putArray('uint32_t', 'options', options);
      heap.check(c.rbk_mastery_ask(table, question, options.address, options.length, heap.error));
    },
    rbk_mastery_list_answer(table) {
      heap.begin();
      table = uint32_t('table', table);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_answer(table, buffer, capacity, needed));
    },
    rbk_event_key(kind) {
      heap.begin();
      kind = int32_t('kind', kind);
      return heap.text(c.rbk_event_key(kind));
    },
    rbk_event_get_kind(kind) {
      heap.begin();
      kind = int32_t('kind', kind);
      const info = heap.blank('rbk_event_kind');
      heap.check(c.rbk_event_get_kind(kind, info), { kind });
      return read_rbk_event_kind(info);
    },
    rbk_cause_key(cause) {
      heap.begin();
      cause = int32_t('cause', cause);
      return heap.text(c.rbk_cause_key(cause));
    },
    rbk_mastery_act(table, action) {
      heap.begin();
      table = uint32_t('table', table);
      action = heap.put('rbk_event', 'action', action);
      heap.check(c.rbk_mastery_act(table, action, heap.error));
    },
    rbk_mastery_get_outcome(table) {
      heap.begin();
      table = uint32_t('table', table);
      const outcome = heap.blank('rbk_event');
      heap.check(c.rbk_mastery_get_outcome(table, outcome));
      return read_rbk_event(outcome);
    },
    rbk_mastery_count_events(table) {
      heap.begin();
      table = uint32_t('table', table);
      return c.rbk_mastery_count_events(table) >>> 0;
    },
    rbk_mastery_get_event(table, index) {
      heap.begin();
      table = uint32_t('table', table);
      index = uint32_t('index', index);
      const event = heap.blank('rbk_event');
      heap.check(c.rbk_mastery_get_event(table, index, event), { index });
      return read_rbk_event(event);
    },
    rbk_mastery_clear_events(table) {
      heap.begin();
      table = uint32_t('table', table);
      c.rbk_mastery_clear_events(table);
    },
    rbk_mastery_describe_event(table, event) {
      heap.begin();
      table = uint32_t('table', table);
      event = heap.put('rbk_event', 'event', event);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_mastery_describe_event(table, event, buffer, capacity, needed));
    },
    rbk_mastery_get_attack(table) {
      heap.begin();
      table = uint32_t('table', table);
      const attack = heap.blank('rbk_attack');
      heap.check(c.rbk_mastery_get_attack(table, attack));
      return read_rbk_attack(attack);
    },
    rbk_mastery_list_defenders(table) {
      heap.begin();
      table = uint32_t('table', table);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_defenders(table, buffer, capacity, needed));
    },
    rbk_entry_key(kind) {
      heap.begin();
      kind = int32_t('kind', kind);
      return heap.text(c.rbk_entry_key(kind));
    },
    rbk_mastery_get_entry(table, id) {
      heap.begin();
      table = uint32_t('table', table);
      id = uint32_t('id', id);
      const entry = heap.blank('rbk_entry');
      heap.check(c.rbk_mastery_get_entry(table, id, entry), { id });
      return read_rbk_entry(entry);
    },
    rbk_mastery_get_entry_event(table, id) {
      heap.begin();
      table = uint32_t('table', table);
      id = uint32_t('id', id);
      const event = heap.blank('rbk_event');
      heap.check(c.rbk_mastery_get_entry_event(table, id, event), { id });
      return read_rbk_event(event);
    },
    rbk_mastery_describe_entry(table, id) {
      heap.begin();
      table = uint32_t('table', table);
      id = uint32_t('id', id);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_mastery_describe_entry(table, id, buffer, capacity, needed), { id });
    },
    rbk_mastery_list_targets(table, entry) {
      heap.begin();
      table = uint32_t('table', table);
      entry = uint32_t('entry', entry);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_targets(table, entry, buffer, capacity, needed), { entry });
    },
    rbk_mastery_get_target(table, entry, index) {
      heap.begin();
      table = uint32_t('table', table);
      entry = uint32_t('entry', entry);
      index = uint32_t('index', index);
      const target = heap.blank('rbk_target');
      heap.check(c.rbk_mastery_get_target(table, entry, index, target), { entry, index });
      return read_rbk_target(target);
    },
    rbk_mastery_define(table, definition) {
      heap.begin();
      table = uint32_t('table', table);
      definition = heap.put('rbk_definition', 'definition', definition);
      heap.check(c.rbk_mastery_define(table, definition, heap.error));
    },
    rbk_mastery_get_definition(table, name) {
      heap.begin();
      table = uint32_t('table', table);
      name = uint32_t('name', name);
      const definition = heap.blank('rbk_definition');
      heap.check(c.rbk_mastery_get_definition(table, name, definition), { name });
      return read_rbk_definition(definition);
    },
    rbk_mastery_get_player(table, number) {
      heap.begin();
      table = uint32_t('table', table);
      number = uint32_t('number', number);
      const player = heap.blank('rbk_player');
      heap.check(c.rbk_mastery_get_player(table, number, player), { number });
      return read_rbk_player(player);
    },
    rbk_mastery_set_player(table, number, player) {
      heap.begin();
      table = uint32_t('table', table);
      number = uint32_t('number', number);
      player = heap.put('rbk_player', 'player', player);
      heap.check(c.rbk_mastery_set_player(table, number, player, heap.error));
    },
    rbk_mastery_has_bonus(table, player, bonus) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      bonus = uint32_t('bonus', bonus);
      return c.rbk_mastery_has_bonus(table, player, bonus);
    },
    rbk_mastery_count_sheen(table, player) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      return c.rbk_mastery_count_sheen(table, player);
    },
    rbk_mastery_count_omens(table, player) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      return c.rbk_mastery_count_omens(table, player) >>> 0;
    },
    rbk_mastery_list_omens(table, player, trait) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      trait = uint32_t('trait', trait);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_omens(table, player, trait, buffer, capacity, needed), { player, trait });
    },
    rbk_mastery_check_deck_card(table, deck, cardName) {
      heap.begin();
      table = uint32_t('table', table);
      deck = uint32_t('deck', deck);
      cardName = heap.putText('cardName', cardName);
      heap.check(c.rbk_mastery_check_deck_card(table, deck, cardName, heap.error));
    },
    rbk_name_has_bonus(championName, bonus) {
      heap.begin();
      championName = heap.putText('championName', championName);
      bonus = heap.putText('bonus', bonus);
      return c.rbk_name_has_bonus(championName, bonus);
    },
    rbk_omen_power(omens) {
      heap.begin();
      omens = uint32_t('omens', omens);
      return c.rbk_omen_power(omens);
    },
    rbk_omen_draws(omens) {
      heap.begin();
      omens = uint32_t('omens', omens);
      return c.rbk_omen_draws(omens);
    },
    rbk_direction_key(direction) {
      heap.begin();
      direction = int32_t('direction', direction);
      return heap.text(c.rbk_direction_key(direction));
    },
    rbk_direction_clockwise(direction) {
      heap.begin();
      direction = int32_t('direction', direction);
      return c.rbk_direction_clockwise(direction);
    },
    rbk_direction_opposite(direction) {
      heap.begin();
      direction = int32_t('direction', direction);
      return c.rbk_direction_opposite(direction);
    },
    rbk_direction_is_adjacent(direction, other) {
      heap.begin();
      direction = int32_t('direction', direction);
      other = int32_t('other', other);
      return c.rbk_direction_is_adjacent(direction, other);
    },
    rbk_mastery_play(table, player, card, ability) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      card = uint32_t('card', card);
      ability = uint32_t('ability', ability);
      heap.check(c.rbk_mastery_play(table, player, card, ability, heap.error));
    },
    rbk_mastery_check_play(table, player, card, ability) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      card = uint32_t('card', card);
      ability = uint32_t('ability', ability);
      heap.check(c.rbk_mastery_check_play(table, player, card, ability, heap.error));
    },
    rbk_mastery_list_plays(table, player) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_plays(table, player, buffer, capacity, needed), { player });
    },
    rbk_mastery_get_speed(table, card, ability) {
      heap.begin();
      table = uint32_t('table', table);
      card = uint32_t('card', card);
      ability = uint32_t('ability', ability);
      const speed = heap.blank('uint32_t');
      heap.check(c.rbk_mastery_get_speed(table, card, ability, speed), { card, ability });
      return heap.data.getUint32(speed, true);
    },
    rbk_mastery_get_funds(table, player, card) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      card = uint32_t('card', card);
      const reserve = heap.blank('int32_t');
      const memory = heap.blank('int32_t');
      heap.check(c.rbk_mastery_get_funds(table, player, card, reserve, memory), { player, card });
      return [heap.data.getInt32(reserve, true), heap.data.getInt32(memory, true)];
    },
    rbk_mastery_begin_resolution(table, effect) {
      heap.begin();
      table = uint32_t('table', table);
      effect = heap.put('rbk_entry', 'effect', effect);
      heap.check(c.rbk_mastery_begin_resolution(table, effect, heap.error));
    },
    rbk_mastery_set_entry_amount(table, amount) {
      heap.begin();
      table = uint32_t('table', table);
      amount = int32_t('amount', amount);
      heap.check(c.rbk_mastery_set_entry_amount(table, amount, heap.error));
    },
    rbk_mastery_end_resolution(table) {
      heap.begin();
      table = uint32_t('table', table);
      heap.check(c.rbk_mastery_end_resolution(table, heap.error));
    },
    rbk_mastery_confirm(table, triggers) {
      heap.begin();
      table = uint32_t('table', table);
      triggers = int32_t('triggers', triggers);
      heap.check(c.rbk_mastery_confirm(table, triggers, heap.error));
    },
    rbk_mastery_set_target(table, card) {
      heap.begin();
      table = uint32_t('table', table);
      card = uint32_t('card', card);
      heap.check(c.rbk_mastery_set_target(table, card, heap.error));
    },
    rbk_mastery_push(table, entry) {
      heap.begin();
      table = uint32_t('table', table);
      entry = heap.put('rbk_entry', 'entry', entry);
      const id = heap.blank('uint32_t');
      heap.check(c.rbk_mastery_push(table, entry, id, heap.error));
      return heap.data.getUint32(id, true);
    },
    rbk_mastery_check_push(table, entry) {
      heap.begin();
      table = uint32_t('table', table);
      entry = heap.put('rbk_entry', 'entry', entry);
      heap.check(c.rbk_mastery_check_push(table, entry, heap.error));
    },
    rbk_mastery_list_legal_targets(table, entry) {
      heap.begin();
      table = uint32_t('table', table);
      entry = heap.put('rbk_entry', 'entry', entry);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_legal_targets(table, entry, buffer, capacity, needed));
    },
    rbk_mastery_drop_entry(table, entry) {
      heap.begin();
      table = uint32_t('table', table);
      entry = uint32_t('entry', entry);
      heap.check(c.rbk_mastery_drop_entry(table, entry, heap.error));
    },
    rbk_mastery_list_stack(table) {
      heap.begin();
      table = uint32_t('table', table);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_stack(table, buffer, capacity, needed));
    },
    rbk_mastery_list_waiting(table) {
      heap.begin();
      table = uint32_t('table', table);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_mastery_list_waiting(table, buffer, capacity, needed));
    },
    rbk_stat_key(stat) {
      heap.begin();
      stat = int32_t('stat', stat);
      return heap.text(c.rbk_stat_key(stat));
    },
    rbk_mastery_get_stats(table, card) {
      heap.begin();
      table = uint32_t('table', table);
      card = uint32_t('card', card);
      const stats = heap.blank('rbk_stats');
      heap.check(c.rbk_mastery_get_stats(table, card, stats), { card });
      return read_rbk_stats(stats);
    },
    rbk_mastery_has_keyword(table, card, keyword) {
      heap.begin();
      table = uint32_t('table', table);
      card = uint32_t('card', card);
      keyword = uint32_t('keyword', keyword);
      const amount = heap.blank('int32_t');
      return [c.rbk_mastery_has_keyword(table, card, keyword, amount), heap.data.getInt32(amount, true)];
    },
    rbk_mastery_is_enabled(table, player, element) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      element = uint32_t('element', element);
      return c.rbk_mastery_is_enabled(table, player, element);
    },
    rbk_mastery_check_elements(table, player, card) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      card = uint32_t('card', card);
      heap.check(c.rbk_mastery_check_elements(table, player, card, heap.error));
    },
    rbk_mastery_linked_object(table, card) {
      heap.begin();
      table = uint32_t('table', table);
      card = uint32_t('card', card);
      return c.rbk_mastery_linked_object(table, card) >>> 0;
    },
    rbk_mastery_empowerment(table, player) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      return c.rbk_mastery_empowerment(table, player);
    },
    rbk_stop_key(kind) {
      heap.begin();
      kind = int32_t('kind', kind);
      return heap.text(c.rbk_stop_key(kind));
    },
    rbk_mastery_step(table) {
      heap.begin();
      table = uint32_t('table', table);
      const stop = heap.blank('rbk_stop');
      heap.check(c.rbk_mastery_step(table, stop, heap.error));
      return read_rbk_stop(stop);
    },
    rbk_mastery_get_stop(table) {
      heap.begin();
      table = uint32_t('table', table);
      const stop = heap.blank('rbk_stop');
      heap.check(c.rbk_mastery_get_stop(table, stop));
      return read_rbk_stop(stop);
    },
    rbk_mastery_get_stop_event(table) {
      heap.begin();
      table = uint32_t('table', table);
      const event = heap.blank('rbk_event');
      heap.check(c.rbk_mastery_get_stop_event(table, event));
      return read_rbk_event(event);
    },
    rbk_mastery_reply(table, action) {
      heap.begin();
      table = uint32_t('table', table);
      action = heap.put('rbk_event', 'action', action);
      heap.check(c.rbk_mastery_reply(table, action, heap.error));
    },
    rbk_cards_get_statement(cards, statement) {
      heap.begin();
      cards = uint32_t('cards', cards);
      statement = uint32_t('statement', statement);
      const info = heap.blank('rbk_statement');
      heap.check(c.rbk_cards_get_statement(cards, statement, info), { statement });
      return read_rbk_statement(info);
    },
    rbk_cards_write_words(cards, statement) {
      heap.begin();
      cards = uint32_t('cards', cards);
      statement = uint32_t('statement', statement);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_cards_write_words(cards, statement, buffer, capacity, needed), { statement });
    },
    rbk_cards_write_slots(cards, statement) {
      heap.begin();
      cards = uint32_t('cards', cards);
      statement = uint32_t('statement', statement);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_cards_write_slots(cards, statement, buffer, capacity, needed), { statement });
    },
    rbk_cards_write_forms() {
      heap.begin();
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_cards_write_forms(buffer, capacity, needed));
    },
    rbk_mastery_run_command(table, script, statement, x, firstTag) {
      heap.begin();
      table = uint32_t('table', table);
      script = uint32_t('script', script);
      statement = uint32_t('statement', statement);
      x = int32_t('x', x);
      firstTag = uint32_t('firstTag', firstTag);
      heap.check(c.rbk_mastery_run_command(table, script, statement, x, firstTag, heap.error));
    },
    rbk_mastery_fill_card(table, script, statement, meanings, card) {
      heap.begin();
      table = uint32_t('table', table);
      script = uint32_t('script', script);
      statement = uint32_t('statement', statement);
      meanings = heap.put('rbk_event', 'meanings', meanings);
      card = heap.put('rbk_card', 'card', card);
      const filled = heap.blank('rbk_card');
      heap.check(c.rbk_mastery_fill_card(table, script, statement, meanings, card, filled, heap.error));
      return read_rbk_card(filled);
    },
    rbk_mastery_find_named_card(table, name) {
      heap.begin();
      table = uint32_t('table', table);
      name = heap.putText('name', name);
      const card = heap.blank('uint32_t');
      heap.check(c.rbk_mastery_find_named_card(table, name, card, heap.error));
      return heap.data.getUint32(card, true);
    },
    rbk_mastery_load_definition(table, cards, name) {
      heap.begin();
      table = uint32_t('table', table);
      cards = uint32_t('cards', cards);
      name = heap.putText('name', name);
      heap.check(c.rbk_mastery_load_definition(table, cards, name, heap.error));
    },
    rbk_mastery_load_masteries(table, cards) {
      heap.begin();
      table = uint32_t('table', table);
      cards = uint32_t('cards', cards);
      heap.check(c.rbk_mastery_load_masteries(table, cards, heap.error));
    },
    rbk_mastery_add_defined_card(table, cards, name, details) {
      heap.begin();
      table = uint32_t('table', table);
      cards = uint32_t('cards', cards);
      name = heap.putText('name', name);
      details = heap.put('rbk_card', 'details', details);
      const id = heap.blank('uint32_t');
      heap.check(c.rbk_mastery_add_defined_card(table, cards, name, details, id, heap.error));
      return heap.data.getUint32(id, true);
    },
    rbk_mastery_write_summary(table, name) {
      heap.begin();
      table = uint32_t('table', table);
      name = uint32_t('name', name);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_mastery_write_summary(table, name, buffer, capacity, needed), { name });
    },
    rbk_mastery_quote(table, entry) {
      heap.begin();
      table = uint32_t('table', table);
      entry = heap.put('rbk_entry', 'entry', entry);
      const price = heap.blank('int32_t');
      heap.check(c.rbk_mastery_quote(table, entry, price, heap.error));
      return heap.data.getInt32(price, true);
    },
    rbk_phase_key(phase) {
      heap.begin();
      phase = int32_t('phase', phase);
      return heap.text(c.rbk_phase_key(phase));
    },
    rbk_mastery_get_turn(table) {
      heap.begin();
      table = uint32_t('table', table);
      const turn = heap.blank('rbk_turn');
      heap.check(c.rbk_mastery_get_turn(table, turn));
      return read_rbk_turn(turn);
    },
    rbk_mastery_concede(table, player) {
      heap.begin();
      table = uint32_t('table', table);
      player = uint32_t('player', player);
      heap.check(c.rbk_mastery_concede(table, player, heap.error));
    },
    rbk_mastery_report(table, event) {
      heap.begin();
      table = uint32_t('table', table);
      event = heap.put('rbk_event', 'event', event);
      heap.check(c.rbk_mastery_report(table, event, heap.error));
    },
    rbk_mastery_take_trigger(table) {
      heap.begin();
      table = uint32_t('table', table);
      const entry = heap.blank('uint32_t');
      heap.check(c.rbk_mastery_take_trigger(table, entry, heap.error));
      return heap.data.getUint32(entry, true);
    },
    rbk_mastery_resolve(table, entry) {
      heap.begin();
      table = uint32_t('table', table);
      entry = uint32_t('entry', entry);
      heap.check(c.rbk_mastery_resolve(table, entry, heap.error));
    },
    rbk_mastery_set_seed(table, seed) {
      heap.begin();
      table = uint32_t('table', table);
      seed = uint64_t('seed', seed);
      heap.check(c.rbk_mastery_set_seed(table, seed, heap.error));
    },
    rbk_mastery_count_known_cards(view) {
      heap.begin();
      view = uint32_t('view', view);
      return c.rbk_mastery_count_known_cards(view) >>> 0;
    },
    rbk_mastery_get_known_card(view, index) {
      heap.begin();
      view = uint32_t('view', view);
      index = uint32_t('index', index);
      const known = heap.blank('rbk_known_card');
      heap.check(c.rbk_mastery_get_known_card(view, index, known), { index });
      return read_rbk_known_card(known);
    },
    rbk_deck_read(cards, text) {
      heap.begin();
      cards = uint32_t('cards', cards);
      text = heap.putArray('char', 'text', text);
      const deck = heap.blank('uint32_t');
      heap.check(c.rbk_deck_read(cards, text.address, text.length, 0, deck, heap.error));
      return heap.data.getUint32(deck, true);
    },
    rbk_deck_free(deck) {
      heap.begin();
      deck = uint32_t('deck', deck);
      c.rbk_deck_free(deck);
    },
    rbk_deck_check(deck) {
      heap.begin();
      deck = uint32_t('deck', deck);
      heap.check(c.rbk_deck_check(deck, heap.error));
    },
    rbk_deck_count_faults(deck) {
      heap.begin();
      deck = uint32_t('deck', deck);
      return c.rbk_deck_count_faults(deck) >>> 0;
    },
    rbk_deck_get_fault(deck, index) {
      heap.begin();
      deck = uint32_t('deck', deck);
      index = uint32_t('index', index);
      const fault = heap.blank('rbk_error');
      heap.check(c.rbk_deck_get_fault(deck, index, fault), { index });
      return read_rbk_error(fault);
    },
    rbk_deck_write_title(deck) {
      heap.begin();
      deck = uint32_t('deck', deck);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_deck_write_title(deck, buffer, capacity, needed));
    },
    rbk_deck_count_cards(deck, part) {
      heap.begin();
      deck = uint32_t('deck', deck);
      part = uint32_t('part', part);
      return c.rbk_deck_count_cards(deck, part) >>> 0;
    },
    rbk_deck_count_rows(deck) {
      heap.begin();
      deck = uint32_t('deck', deck);
      return c.rbk_deck_count_rows(deck) >>> 0;
    },
    rbk_deck_get_row(deck, index) {
      heap.begin();
      deck = uint32_t('deck', deck);
      index = uint32_t('index', index);
      const row = heap.blank('rbk_deck_row');
      heap.check(c.rbk_deck_get_row(deck, index, row), { index });
      return read_rbk_deck_row(row);
    },
    rbk_deck_write_name(deck, index) {
      heap.begin();
      deck = uint32_t('deck', deck);
      index = uint32_t('index', index);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_deck_write_name(deck, index, buffer, capacity, needed), { index });
    },
    rbk_duel_result_key(result) {
      heap.begin();
      result = int32_t('result', result);
      return heap.text(c.rbk_duel_result_key(result));
    },
    rbk_duel_ending_key(ending) {
      heap.begin();
      ending = int32_t('ending', ending);
      return heap.text(c.rbk_duel_ending_key(ending));
    },
    rbk_duel_kind_key(kind) {
      heap.begin();
      kind = int32_t('kind', kind);
      return heap.text(c.rbk_duel_kind_key(kind));
    },
    rbk_duel_new(cards, deck1, deck2, seed, options) {
      heap.begin();
      cards = uint32_t('cards', cards);
      deck1 = uint32_t('deck1', deck1);
      deck2 = uint32_t('deck2', deck2);
      seed = uint64_t('seed', seed);
      options = heap.put('rbk_duel_options', 'options', options);
      const duel = heap.blank('uint32_t');
      heap.check(c.rbk_duel_new(cards, deck1, deck2, seed, options, 0, duel, heap.error));
      return heap.data.getUint32(duel, true);
    },
    rbk_duel_from_table(table, start) {
      heap.begin();
      table = uint32_t('table', table);
      start = uint32_t('start', start);
      const duel = heap.blank('uint32_t');
      heap.check(c.rbk_duel_from_table(table, start, duel, heap.error));
      return heap.data.getUint32(duel, true);
    },
    rbk_duel_free(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      c.rbk_duel_free(duel);
    },
    rbk_duel_clone(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      const copy = heap.blank('uint32_t');
      heap.check(c.rbk_duel_clone(duel, copy, heap.error));
      return heap.data.getUint32(copy, true);
    },
    rbk_duel_copy(duel, copy) {
      heap.begin();
      duel = uint32_t('duel', duel);
      copy = uint32_t('copy', copy);
      heap.check(c.rbk_duel_copy(duel, copy, heap.error));
    },
    rbk_duel_view(duel, player) {
      heap.begin();
      duel = uint32_t('duel', duel);
      player = uint32_t('player', player);
      const view = heap.blank('uint32_t');
      heap.check(c.rbk_duel_view(duel, player, view, heap.error));
      return heap.data.getUint32(view, true);
    },
    rbk_duel_spectate(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      const view = heap.blank('uint32_t');
      heap.check(c.rbk_duel_spectate(duel, view, heap.error));
      return heap.data.getUint32(view, true);
    },
    rbk_duel_check_no_viewer(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      heap.check(c.rbk_duel_check_no_viewer(duel, heap.error));
    },
    rbk_duel_sample(duel, player, seed, world) {
      heap.begin();
      duel = uint32_t('duel', duel);
      player = uint32_t('player', player);
      seed = uint64_t('seed', seed);
      world = uint32_t('world', world);
      heap.check(c.rbk_duel_sample(duel, player, seed, world, heap.error));
    },
    rbk_duel_write_save(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      return heap.fill('uint8_t', (buffer, capacity, needed) => c.rbk_duel_write_save(duel, buffer, capacity, needed));
    },
    rbk_duel_read_save(bytes) {
      heap.begin();
      bytes = heap.putArray('uint8_t', 'bytes', bytes);
      const duel = heap.blank('uint32_t');
      heap.check(c.rbk_duel_read_save(bytes.address, bytes.length, 0, duel, heap.error));
      return heap.data.getUint32(duel, true);
    },
    rbk_duel_get_info(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      const info = heap.blank('rbk_duel_info');
      heap.check(c.rbk_duel_get_info(duel, info));
      return read_rbk_duel_info(info);
    },
    rbk_duel_table(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      return c.rbk_duel_table(duel) >>> 0;
    },
    rbk_duel_turn(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      return c.rbk_duel_turn(duel) >>> 0;
    },
    rbk_duel_result(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      return c.rbk_duel_result(duel);
    },
    rbk_duel_ending(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      return c.rbk_duel_ending(duel);
    },
    rbk_duel_revision(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      return BigInt.asUintN(64, c.rbk_duel_revision(duel));
    },
    rbk_duel_describe_result(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_duel_describe_result(duel, buffer, capacity, needed));
    },
    rbk_duel_describe_question(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_duel_describe_question(duel, buffer, capacity, needed));
    },
    rbk_duel_write_position(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_duel_write_position(duel, buffer, capacity, needed));
    },
    rbk_duel_write_log(duel, after) {
      heap.begin();
      duel = uint32_t('duel', duel);
      after = uint32_t('after', after);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_duel_write_log(duel, after, buffer, capacity, needed), { after });
    },
    rbk_duel_write_deck(duel, player) {
      heap.begin();
      duel = uint32_t('duel', duel);
      player = uint32_t('player', player);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_duel_write_deck(duel, player, buffer, capacity, needed), { player });
    },
    rbk_duel_list_moves(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      return heap.fill('uint32_t', (buffer, capacity, needed) => c.rbk_duel_list_moves(duel, buffer, capacity, needed));
    },
    rbk_duel_count_moves(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      return c.rbk_duel_count_moves(duel) >>> 0;
    },
    rbk_duel_move_at(duel, index) {
      heap.begin();
      duel = uint32_t('duel', duel);
      index = uint32_t('index', index);
      return c.rbk_duel_move_at(duel, index) >>> 0;
    },
    rbk_duel_check(duel, move) {
      heap.begin();
      duel = uint32_t('duel', duel);
      move = uint32_t('move', move);
      const info = heap.blank('rbk_duel_move_info');
      heap.check(c.rbk_duel_check(duel, move, info, heap.error));
      return read_rbk_duel_move_info(info);
    },
    rbk_duel_check_play(duel, card, ability) {
      heap.begin();
      duel = uint32_t('duel', duel);
      card = uint32_t('card', card);
      ability = uint32_t('ability', ability);
      heap.check(c.rbk_duel_check_play(duel, card, ability, heap.error));
    },
    rbk_duel_check_attack(duel, unit) {
      heap.begin();
      duel = uint32_t('duel', duel);
      unit = uint32_t('unit', unit);
      heap.check(c.rbk_duel_check_attack(duel, unit, heap.error));
    },
    rbk_duel_describe_move(duel, move) {
      heap.begin();
      duel = uint32_t('duel', duel);
      move = uint32_t('move', move);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_duel_describe_move(duel, move, buffer, capacity, needed), { move });
    },
    rbk_duel_write_move(move) {
      heap.begin();
      move = uint32_t('move', move);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_duel_write_move(move, buffer, capacity, needed), { move });
    },
    rbk_duel_read_move(text) {
      heap.begin();
      text = heap.putText('text', text);
      const move = heap.blank('uint32_t');
      heap.check(c.rbk_duel_read_move(text, move, heap.error));
      return heap.data.getUint32(move, true);
    },
    rbk_duel_play(duel, move) {
      heap.begin();
      duel = uint32_t('duel', duel);
      move = uint32_t('move', move);
      heap.check(c.rbk_duel_play(duel, move, heap.error));
    },
    rbk_duel_play_text(duel, text) {
      heap.begin();
      duel = uint32_t('duel', duel);
      text = heap.putText('text', text);
      heap.check(c.rbk_duel_play_text(duel, text, heap.error));
    },
    rbk_duel_submit(duel, player, move, revision) {
      heap.begin();
      duel = uint32_t('duel', duel);
      player = uint32_t('player', player);
      move = uint32_t('move', move);
      revision = uint64_t('revision', revision);
      heap.check(c.rbk_duel_submit(duel, player, move, revision, heap.error));
    },
    rbk_duel_take_back(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      heap.check(c.rbk_duel_take_back(duel, heap.error));
    },
    rbk_duel_undo(duel) {
      heap.begin();
      duel = uint32_t('duel', duel);
      heap.check(c.rbk_duel_undo(duel, heap.error));
    },
    rbk_duel_resign(duel, player) {
      heap.begin();
      duel = uint32_t('duel', duel);
      player = uint32_t('player', player);
      heap.check(c.rbk_duel_resign(duel, player, heap.error));
    },
    rbk_duel_playout(duel, random, maxMoves) {
      heap.begin();
      duel = uint32_t('duel', duel);
      random = heap.put('uint64_t', 'random', random);
      maxMoves = uint32_t('maxMoves', maxMoves);
      const outcome = heap.blank('rbk_duel_outcome');
      heap.check(c.rbk_duel_playout(duel, random, maxMoves, outcome, heap.error));
      return [heap.data.getBigUint64(random, true), read_rbk_duel_outcome(outcome)];
    },
    rbk_duel_write_observation(duel, viewer, itemRows, moveRows) {
      heap.begin();
      duel = uint32_t('duel', duel);
      viewer = uint32_t('viewer', viewer);
      itemRows = uint32_t('itemRows', itemRows);
      moveRows = uint32_t('moveRows', moveRows);
      return heap.fill('int32_t', (buffer, capacity, needed) => c.rbk_duel_write_observation(duel, viewer, itemRows, moveRows, buffer, capacity, needed, heap.error));
    },
    rbk_duel_name_code(name) {
      heap.begin();
      name = heap.putText('name', name);
      return c.rbk_duel_name_code(name);
    },
    rbk_bot_choose_duel_move(duel, options) {
      heap.begin();
      duel = uint32_t('duel', duel);
      options = heap.put('rbk_bot_options', 'options', options);
      const move = heap.blank('uint32_t');
      heap.check(c.rbk_bot_choose_duel_move(duel, options, move, heap.error));
      return heap.data.getUint32(move, true);
    },
    rbk_duel_search_new() {
      heap.begin();
      const search = heap.blank('uint32_t');
      heap.check(c.rbk_duel_search_new(0, search, heap.error));
      return heap.data.getUint32(search, true);
    },
    rbk_duel_search_free(search) {
      heap.begin();
      search = uint32_t('search', search);
      c.rbk_duel_search_free(search);
    },
    rbk_duel_search_start(search, duel, options) {
      heap.begin();
      search = uint32_t('search', search);
      duel = uint32_t('duel', duel);
      options = heap.put('rbk_bot_options', 'options', options);
      heap.check(c.rbk_duel_search_start(search, duel, options, heap.error));
    },
    rbk_duel_search_think(search, nodes) {
      heap.begin();
      search = uint32_t('search', search);
      nodes = uint64_t('nodes', nodes);
      const info = heap.blank('rbk_duel_search_info');
      heap.check(c.rbk_duel_search_think(search, nodes, info), { nodes });
      return read_rbk_duel_search_info(info);
    },
    rbk_duel_search_get_info(search) {
      heap.begin();
      search = uint32_t('search', search);
      const info = heap.blank('rbk_duel_search_info');
      heap.check(c.rbk_duel_search_get_info(search, info));
      return read_rbk_duel_search_info(info);
    },
    rbk_duel_search_get_move(search) {
      heap.begin();
      search = uint32_t('search', search);
      const move = heap.blank('uint32_t');
      heap.check(c.rbk_duel_search_get_move(search, move));
      return heap.data.getUint32(move, true);
    },
    rbk_duel_search_get_line(search, index) {
      heap.begin();
      search = uint32_t('search', search);
      index = uint32_t('index', index);
      const line = heap.blank('rbk_duel_search_line');
      heap.check(c.rbk_duel_search_get_line(search, index, line), { index });
      return read_rbk_duel_search_line(line);
    },
    rbk_magister_new(options) {
      heap.begin();
      options = heap.put('rbk_magister_options', 'options', options);
      const magister = heap.blank('uint32_t');
      heap.check(c.rbk_magister_new(options, 0, magister, heap.error));
      return heap.data.getUint32(magister, true);
    },
    rbk_magister_free(magister) {
      heap.begin();
      magister = uint32_t('magister', magister);
      c.rbk_magister_free(magister);
    },
    rbk_magister_game(magister) {
      heap.begin();
      magister = uint32_t('magister', magister);
      return c.rbk_magister_game(magister) >>> 0;
    },
    rbk_magister_of(game) {
      heap.begin();
      game = uint32_t('game', game);
      return c.rbk_magister_of(game) >>> 0;
    },
    rbk_magister_attackers(magister, side, square) {
      heap.begin();
      magister = uint32_t('magister', magister);
      side = int32_t('side', side);
      square = int32_t('square', square);
      return BigInt.asUintN(64, c.rbk_magister_attackers(magister, side, square));
    },
    rbk_sashay_new(options) {
      heap.begin();
      options = heap.put('rbk_sashay_options', 'options', options);
      const sashay = heap.blank('uint32_t');
      heap.check(c.rbk_sashay_new(options, 0, sashay, heap.error));
      return heap.data.getUint32(sashay, true);
    },
    rbk_sashay_free(sashay) {
      heap.begin();
      sashay = uint32_t('sashay', sashay);
      c.rbk_sashay_free(sashay);
    },
    rbk_sashay_game(sashay) {
      heap.begin();
      sashay = uint32_t('sashay', sashay);
      return c.rbk_sashay_game(sashay) >>> 0;
    },
    rbk_sashay_of(game) {
      heap.begin();
      game = uint32_t('game', game);
      return c.rbk_sashay_of(game) >>> 0;
    },
    rbk_sashay_set_up(sashay, side, setup) {
      heap.begin();
      sashay = uint32_t('sashay', sashay);
      side = int32_t('side', side);
      setup = heap.putText('setup', setup);
      heap.check(c.rbk_sashay_set_up(sashay, side, setup, heap.error));
    },
    rbk_sashay_check_setup(side, setup) {
      heap.begin();
      side = int32_t('side', side);
      setup = heap.putText('setup', setup);
      const advice = heap.blank('rbk_sashay_advice');
      heap.check(c.rbk_sashay_check_setup(side, setup, advice, heap.error));
      return read_rbk_sashay_advice(advice);
    },
    rbk_sashay_write_random_setup(side, seed) {
      heap.begin();
      side = int32_t('side', side);
      seed = uint64_t('seed', seed);
      return heap.fill('char', (buffer, capacity, needed) => c.rbk_sashay_write_random_setup(side, seed, buffer, capacity, needed), { side, seed });
    },
    rbk_sashay_suspects(sashay, side) {
      heap.begin();
      sashay = uint32_t('sashay', sashay);
      side = int32_t('side', side);
      return BigInt.asUintN(64, c.rbk_sashay_suspects(sashay, side));
    },
    rbk_sashay_kind_key(kind) {
      heap.begin();
      kind = int32_t('kind', kind);
      return heap.text(c.rbk_sashay_kind_key(kind));
    },
    rbk_game_new(system, options) {
      heap.begin();
      system = int32_t('system', system);
      options = heap.putText('options', options);
      const game = heap.blank('uint32_t');
      heap.check(c.rbk_game_new(system, options, 0, game, heap.error));
      return heap.data.getUint32(game, true);
    },
    rbk_peek(bytes, offset) {
      heap.begin();
      bytes = heap.putArray('uint8_t', 'bytes', bytes);
      offset = uint32_t('offset', offset);
      const system = heap.blank('int32_t');
      const format = heap.blank('int32_t');
      heap.check(c.rbk_peek(bytes.address, bytes.length, offset, system, format, heap.error));
      return [heap.data.getInt32(system, true), heap.data.getInt32(format, true)];
    },
    rbk_read_game(bytes, bookmark, system) {
      heap.begin();
      bytes = heap.putArray('uint8_t', 'bytes', bytes);
      bookmark = heap.put('rbk_bookmark', 'bookmark', bookmark);
      system = int32_t('system', system);
      const game = heap.blank('uint32_t');
      heap.check(c.rbk_read_game(bytes.address, bytes.length, bookmark, system, 0, game, heap.error));
      return [read_rbk_bookmark(bookmark), heap.data.getUint32(game, true)];
    },
  };
}
