// The tasks of compare.py, in C#. tasks.c says what each does.
// usage: dotnet Tasks.dll DECK_FILE...
using System.Diagnostics;
using System.Globalization;
using Rulebook;
using Rulebook.Mastery;

const int Seed = 1;
var lists = args.Select(File.ReadAllText).ToArray();
var decks = lists.Take(2).Select(list => DeckList.Read(list)).ToArray();
using var thirtyCards = CardText.Compile(WriteCards(30));

while (Console.ReadLine()?.Split() is [var name, var size, var seconds])
{
    var run = Prepare(name, int.Parse(size, CultureInfo.InvariantCulture));
    int result = run(), done = 0;
    double start = Clock(), spent;
    while ((spent = Clock() - start) < double.Parse(seconds, CultureInfo.InvariantCulture))
    {
        for (int until = done + (done / 4) + 1; done < until; done++)
            run();
    }
    Console.WriteLine(FormattableString.Invariant($"{result} {spent / done}"));
}

Func<int> Prepare(string name, int size) => name switch
{
    "magister" => BoardGame(new Magister(), "gksmb/aaaaa/5/AAAAA/GKSMB w", size),
    "sashay" => BoardGame(new Sashay(), "m4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w", size),
    "playout" => With(NewGame(4), game => Enumerable.Range(0, size).Sum(seed => game.Playout(new(seed), 200).Plies)),
    "batch" => With(NewBatch(size), StepBatch),
    "history" => With(NewGame(size), game => game.GetHistory().Sum(move => move.Notation.Length)),
    "write-record" => With(NewGame(size), game => game.ToPgn().Length),
    "read-record" => With(NewGame(size).ToPgn(), record => Using(Game.FromPgn(record), game => game.Plies)),
    "game-save" => With(NewGame(size), game => Using(Game.Load(game.Save()), loaded => loaded.Plies)),
    "bot" => With(NewGame(4), game => NewBot(size).ChooseMove(game).Number),
    "hand" => With(NewTable(size), ReadHand),
    "act" => Act(NewTable(size), 100),
    "log" => With(NewLog(size), table => table.GetLog().Sum(each => table.Describe(each).Length)),
    "lay-out" => () => Using(NewTable(size), HandSize),
    "table-view" => With(NewTable(size), table => Using(table.View(1), HandSize)),
    "table-save" => With(
        NewTable(size), table => Using(Table.Load(table.Save(Viewer.Referee)), HandSize)),
    "compile" => With(WriteCards(size), text => Using(CardText.Compile(text), cards => cards.Names.Count)),
    "deck" => () => lists.Take(size).Sum(list => Using(DeckList.Read(list), deck => deck.Count(DeckPart.Main))),
    "duel" => () => Using(NewDuel(0), duel => Play(size, duel.GetLegalMoves, duel.Play)),
    "duel-view" => With(NewDuel(size), duel => Using(duel.View(1), view => view.Turn)),
    "duel-sample" => With(NewDuel(size), duel => Using(duel.Sample(1, Seed), world => world.Turn)),
    "observe" => Observe(NewDuel(size), new()),
    "duel-log" => With(NewDuel(size), duel => duel.GetLog(Viewer.Referee).Count),
    "duel-bot" => With(NewChoice(), duel => NewBot(size).ChooseMove(duel).ToString().Length),
    "duel-save" => With(NewDuel(size), duel => Using(Duel.Load(duel.Save(Viewer.Referee)), loaded => loaded.Turn)),
    _ => throw new ArgumentException($"There is no task {name}.", nameof(name)),
};

static double Clock()
{
    using var process = Process.GetCurrentProcess();
    return process.TotalProcessorTime.TotalSeconds;
}

static Func<int> With<T>(T input, Func<T, int> run) => () => run(input);

static int Using<T>(T handle, Func<T, int> read)
    where T : IDisposable
{
    using (handle)
        return read(handle);
}

static int Play<T>(int most, Func<IReadOnlyList<T>> list, Action<T> make)
{
    int played = 0;
    for (long state = Seed; played < most && list() is { Count: > 0 } moves; played++)
    {
        state = state * 48271 % 2147483647;
        make(moves[(int)(state % moves.Count)]);
    }
    return played;
}

static Func<int> BoardGame(Game game, string position, int plies) => () =>
{
    game.SetPosition(position);
    return Play(plies, game.GetLegalMoves, game.Play);
};

static Game NewGame(int plies)
{
    var game = new Magister();
    Play(plies, game.GetLegalMoves, game.Play);
    return game;
}

static GameBatch NewBatch(int size) =>
    new(Enumerable.Range(0, size).Select(_ => Game.Create(GameSystem.Magister, "move-limit=200")), Seed, BatchOutputs.Masks)
    {
        AutoReset = true,
    };

static int StepBatch(GameBatch batch)
{
    batch.StepRandomly();
    return batch.Turns.Length;
}

static Bot NewBot(int nodes) => new() { Level = BotLevel.Expert, Nodes = nodes, Seed = Seed };

static string WriteCards(int count) => string.Concat(Enumerable.Range(0, count).Select(at =>
    $"define card \"Card {at}\" type Action cost 2 do\n" +
    "on enter do draw 1\nresolves targets 1 ally do deal 2 damage to target\nend\n"));

Table NewTable(int count)
{
    var table = new Table(TableFlags.AutoPass);
    for (int at = 0; at < count; at++)
        table.AddCard(thirtyCards, $"Card {at / 4}", 1, Zone.Hand);
    return table;
}

static int HandSize(Table table) => table.CountCards(1, Zone.Hand);

static int ReadHand(Table table) => table.GetCards(1, Zone.Hand).Select(table.GetCard)
    .Sum(card => card.Name!.Length + (card.Zone == Zone.Hand ? 1 : 0) + (int)card.Cost);

static Func<int> Act(Table table, int actions)
{
    var ally = table.AddCard(new Card { Name = "Squire", Owner = 1, Zone = Zone.Field, Types = [Names.Ally], Life = 2 });
    return () =>
    {
        table.ClearLog();
        int idle = 0;
        for (int at = 0; at < actions; at++)
        {
            table.Act(new TableEvent { Kind = at % 2 == 0 ? EventKind.Rest : EventKind.Wake, Card = ally });
            idle += table.Step().Kind == StopKind.Idle ? 1 : 0;
        }
        return idle;
    };
}

Table NewLog(int events)
{
    var table = NewTable(0);
    Act(table, events)();
    return table;
}

static Func<int> Observe(Duel duel, DuelObservation seen) => () =>
    seen.Observe(duel, 1).Numbers.Take((int)StateColumn.Columns).Count(number => number != 0);

Duel NewChoice()
{
    var duel = NewDuel(200);
    while (duel.LegalMoveCount < 4)
        duel.Play(duel.GetLegalMove(0));
    return duel;
}

Duel NewDuel(int moves)
{
    var duel = new Duel(decks[0], decks[1], seed: Seed);
    Play(moves, duel.GetLegalMoves, duel.Play);
    return duel;
}
